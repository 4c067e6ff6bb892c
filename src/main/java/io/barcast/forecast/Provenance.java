package io.barcast.forecast;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * How a model version came about, and how it did on validation.
 *
 * @param spec the training job's, with every default filled in
 * @param data the SHA-256 of the bars that it learned from; null if that was not recorded
 * @param attention null if it was not recorded, or if the forecaster has none
 */
public record Provenance(
        @Schema(implementation = Object.class, type = SchemaType.OBJECT)
        ObjectNode spec,

        @Nullable String data,
        LearningCurve curve,
        Scores validation,
        Map<String, Scores> validationBySymbol,
        @Nullable Attention attention) {
    /** Whether it suits a model of these settings. An imported file is checked by this. */
    public boolean fits(Hyperparameters settings) {
        return spec != null
                && !curve.points().isEmpty()
                && Stream.concat(Stream.of(validation), validationBySymbol.values().stream())
                        .allMatch(scores -> scores.quantiles().equals(settings.quantiles())
                                && scores.coverage().size()
                                        == scores.quantiles().size())
                && (attention == null
                        || (attention.channels().equals(settings.channelNames())
                                && attention.byPatch().stream().allMatch(row -> row.length == settings.patches())
                                && attention.byChannel().stream()
                                        .allMatch(row -> row.length == settings.inputChannels())));
    }
}

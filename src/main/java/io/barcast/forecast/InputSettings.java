package io.barcast.forecast;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;
import static java.util.Objects.requireNonNull;

import io.barcast.feature.FeatureSet;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a model reads: which bars, how they are cleaned, and what a window holds. */
public record InputSettings(
        @Schema(description = "The bars to train on.") Interval interval,

        @Schema(description = "Whether to drop intraday bars outside the exchange's hours.")
        boolean regularHours,

        @Schema(description = "Whether the model skips bars without volume.")
        boolean dropZeroVolume,

        @Schema(description = "The longest run of weekdays without a daily bar that is filled forward.")
        int fillDays,

        @Schema(description = "Whether the model skips days that close early.")
        boolean dropHalfDays,

        @Schema(description = "Input channels: 12 or 24.") int channels,

        @Schema(description = "Other symbols, such as VIX, whose closes become further channels.")
        List<String> covariates,

        @Schema(description = "Bars in a window.") int context) {

    private static final int MOST_COVARIATES = 16;

    public InputSettings {
        requireNonNull(interval);
        FeatureSet.ofSize(channels);
        requireBetween("fillDays", fillDays, 0, 10);
        requireBetween("context", context, 4, 4096);

        require(covariates.size() <= MOST_COVARIATES, "covariates", "may list at most " + MOST_COVARIATES + " symbols");
        try {
            covariates = covariates.stream().map(Symbols::normalize).distinct().toList();
        } catch (InvalidInputException e) {
            throw e.under("covariates");
        }
    }
}

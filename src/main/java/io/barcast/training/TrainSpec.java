package io.barcast.training;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Overrides;
import io.barcast.forecast.Preset;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.DateRange;
import io.barcast.market.Liquidity;
import io.barcast.market.Symbols;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.StrictReader;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Trains a new version of a model. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
        description = "Trains a new version of a model.",
        requiredProperties = {"kind", "preset"})
public record TrainSpec(
        JobKind kind,

        @Schema(description = "The model's name. Default: the preset's.") @Nullable
        String model,

        Preset preset,
        @Schema(description = "Default: robust.") @Nullable Recipe recipe,

        @Schema(description = "Default: every stock and fund stored at the preset's interval.") @Nullable
        List<String> symbols,

        @Schema(description = "A named list, in place of symbols.") @Nullable
        String universe,

        @Schema(description = "Symbols that the model forecasts, but neither trains nor validates on.") @Nullable
        List<String> holdOut,

        @Schema(description = "Leaves out symbols that are thinly traded in the training range.") @Nullable
        Liquidity liquidity,

        @Schema(description = "Default: the first 70% of the data's span.") @Nullable
        DateRange train,

        @Schema(description = "Default: half of what follows the training range.") @Nullable
        DateRange validation,

        @Schema(description = "A version of the same shape and recipe whose weights training starts from.") @Nullable
        String warmStart,

        @Schema(description = "When the new version becomes the one that its name means. Default: if-no-worse.")
        @Nullable
        Promote promote,

        @Schema(
                description =
                        "The dates on which it is compared with the promoted version. Default: all after validation.")
        @Nullable
        DateRange comparison,

        @Schema(description = "Default: 1.") @Nullable Long seed,
        @Nullable Overrides overrides)
        implements JobSpec {
    public static final JobKind KIND = new JobKind("train");

    /** When a new version is promoted. */
    public enum Promote implements Labelled {
        /** If it is the first, or no worse than the promoted one on bars that neither has seen. */
        IF_NO_WORSE,
        ALWAYS,
        NEVER
    }

    public TrainSpec {
        InvalidInputException.require(kind == null || kind.equals(KIND), "kind", "must be train");
        InvalidInputException.require(
                preset != null, "preset", "is required: one of " + Labelled.choices(Preset.class));
        InvalidInputException.require(
                model == null || ModelRef.parse(model).version() == null,
                "model",
                "must be a name alone: training always makes the next version");
        InvalidInputException.require(symbols == null || universe == null, "universe", "cannot be given with symbols");
        symbols = Symbols.normalizeField(symbols);
        holdOut = Symbols.normalizeField("holdOut", holdOut);
    }

    /** A model of this name, with every other field at its default. */
    public static TrainSpec of(String model, Preset preset, List<String> symbols, Overrides overrides) {
        return new TrainSpec(
                KIND, model, preset, null, symbols, null, null, null, null, null, null, null, null, null, overrides);
    }

    public Hyperparameters settings() {
        return settings(preset, requireNonNullElse(recipe, Recipe.ROBUST), overrides);
    }

    static Hyperparameters settings(Preset preset, Recipe recipe, @Nullable Overrides overrides) {
        Hyperparameters usual = recipe.defaults(preset);
        return overrides == null ? usual : usual.with(overrides);
    }

    @Override
    public void checkComplete() {
        settings();
    }

    /** Its comparison with the promoted version ends with the session, however late the job runs. */
    @Override
    public TrainSpec scheduledFor(Instant slot, LocalDate session) {
        if (validation == null) {
            throw new InvalidInputException(
                    "validation", "is required in a schedule, such as {from: '${session-2m+1d}', to: '${session-1m}'}");
        }
        LocalDate unseen = validation.to().plusDays(1);
        return comparison != null
                ? this
                : with(Map.of("comparison", new DateRange(unseen, unseen.isAfter(session) ? unseen : session)));
    }

    /** This spec with some fields replaced. Overrides are added to its own, and symbols and a universe displace each other. */
    public TrainSpec with(Object fields) {
        ObjectNode merged = Json.MAPPER.valueToTree(this);
        ObjectNode changes = Json.MAPPER.valueToTree(fields);
        if (changes.has("symbols") || changes.has("universe")) {
            merged.remove(List.of("symbols", "universe"));
        }
        if (changes.remove("overrides") instanceof ObjectNode more) {
            merged.withObjectProperty("overrides").setAll(more);
        }
        return StrictReader.bind(merged.put("kind", KIND.label()).setAll(changes), TrainSpec.class);
    }
}

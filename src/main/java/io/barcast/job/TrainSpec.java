package io.barcast.job;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.market.DateRange;
import io.barcast.market.Liquidity;
import io.barcast.market.Symbols;
import io.barcast.model.Hyperparameters;
import io.barcast.model.ModelRef;
import io.barcast.model.Overrides;
import io.barcast.model.Preset;
import io.barcast.model.Recipe;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import java.util.List;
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

        @Schema(description = "Leaves out symbols that are thinly traded in the training range.") @Nullable
        Liquidity liquidity,

        @Schema(description = "Default: the first 70% of the data's span.") @Nullable
        DateRange train,

        @Schema(description = "Default: half of what follows the training range.") @Nullable
        DateRange validation,

        @Schema(description = "Default: 1.") @Nullable Long seed,
        @Nullable Overrides overrides)
        implements JobSpec {

    public TrainSpec {
        InvalidInputException.require(
                preset != null, "preset", "is required: one of " + Labelled.choices(Preset.class));
        InvalidInputException.require(
                model == null || ModelRef.parse(model).version() == null,
                "model",
                "must be a name alone: training always makes the next version");
        InvalidInputException.require(symbols == null || universe == null, "universe", "cannot be given with symbols");
        symbols = Symbols.normalizeField(symbols);
    }

    public Hyperparameters settings() {
        Hyperparameters usual = preset.defaults(requireNonNullElse(recipe, Recipe.ROBUST));
        return overrides == null ? usual : usual.with(overrides);
    }
}

package io.barcast.training;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Overrides;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Splits;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.DateRange;
import io.barcast.market.Liquidity;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link TrainSpec} with its symbols, ranges and other defaults filled in, and {@code warmStart} as a version. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TrainPlan(
        JobKind kind,
        String model,
        Preset preset,
        Recipe recipe,
        List<String> symbols,
        @Nullable List<String> holdOut,
        @Nullable Liquidity liquidity,
        DateRange train,
        DateRange validation,
        @Nullable String warmStart,
        TrainSpec.Promote promote,
        @Nullable DateRange comparison,
        long seed,
        @Nullable Overrides overrides)
        implements JobPlan {

    public Hyperparameters settings() {
        return TrainSpec.settings(preset, recipe, overrides);
    }

    Splits splits() {
        return new Splits(train, validation);
    }

    List<String> heldOut() {
        return requireNonNullElse(holdOut, List.of());
    }
}

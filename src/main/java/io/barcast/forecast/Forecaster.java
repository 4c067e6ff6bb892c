package io.barcast.forecast;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.tensor.Compute;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fitted model, which forecasts the quantiles of windows. One thread uses it and closes it. */
public interface Forecaster extends AutoCloseable {

    /** How one kind of forecaster is fitted and loaded. Each recipe names one. */
    interface Kind {
        FitResult fit(TrainingRun run);

        /**
         * Reads what {@link Forecaster#save} gave. A server does this to check an imported file, so it must not load libtorch, and
         * must throw if the parts do not suit the settings.
         */
        Forecaster load(Hyperparameters settings, @Nullable ObjectNode state, Safetensors weights);

        /** Why a version with the first settings cannot start a training run with the second, if it cannot. */
        default Optional<String> whyNoWarmStart(Hyperparameters from, Hyperparameters to) {
            return Optional.of("has no weights to start from");
        }
    }

    /** {@code state} goes into the model card, and {@code weights} into the safetensors file. */
    record Saved(@Nullable ObjectNode state, Weights weights) {}

    /**
     * Forecasts the {@link Target} as (window, step, quantile), with quantiles that never cross. A window's forecast may
     * depend neither on a bar after its anchor nor on the other windows.
     *
     * @param compute loads libtorch when it is asked
     * @param progress hears what share of the windows is done
     */
    float[] predict(Windows windows, Supplier<Compute> compute, DoubleConsumer progress);

    Saved save();

    /** Whether its median says enough about direction to trade on. */
    boolean givesSignals();

    /** The forecaster that this one builds on, if this one adds nothing to it. That one is then run in its place. */
    default Optional<Forecaster> unchangedBase() {
        return Optional.empty();
    }

    /** Frees whatever {@link #predict} has put on a device. */
    @Override
    default void close() {}
}

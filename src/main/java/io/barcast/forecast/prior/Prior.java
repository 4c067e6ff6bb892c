package io.barcast.forecast.prior;

import io.barcast.forecast.Baselines;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ScaledForecast;
import io.barcast.forecast.Target;
import io.barcast.forecast.Weights;
import io.barcast.forecast.Windows;
import io.barcast.support.Json;
import io.barcast.tensor.Compute;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Forecasts the seasonal quantiles, times a scale that is learned from recent moves. It needs no libtorch. */
public record Prior(Hyperparameters settings, State state) implements Forecaster {

    /**
     * What is stored in the model card.
     *
     * @param shape the quantiles that are left once the expected size is taken out
     * @param scale null if the window's level alone is the expected size
     */
    public record State(Baselines shape, @Nullable LearnedScale scale) {}

    /** The seasonal baseline; for prices, with its median moved to zero. */
    public static Prior plain(Hyperparameters settings, Baselines baselines) {
        Baselines shape = settings.target() == Target.CLOSE ? baselines.centered(settings.quantiles()) : baselines;
        return new Prior(settings, new State(shape, null));
    }

    /** The same windows, with the learned scale worked out for their series. */
    public Windows scaled(Windows windows) {
        LearnedScale scale = state.scale();
        return scale == null ? windows : windows.map(series -> scale.applyTo(series, settings));
    }

    @Override
    public float[] predict(Windows windows, Supplier<Compute> compute, DoubleConsumer progress) {
        Windows scaled = scaled(windows);
        return ScaledForecast.outcomes(
                scaled, settings, w -> state.shape().forecast(scaled.series()[w], scaled.anchors()[w]));
    }

    @Override
    public Saved save() {
        return new Saved(Json.MAPPER.valueToTree(state), Weights.NONE);
    }

    /** Its median is only the training range's drift, which is no reason to trade. */
    @Override
    public boolean givesSignals() {
        return false;
    }
}

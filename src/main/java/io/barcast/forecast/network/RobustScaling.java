package io.barcast.forecast.network;

import io.barcast.feature.Channel;
import io.barcast.forecast.Baselines;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Moments;
import io.barcast.forecast.ScaledForecast;
import io.barcast.forecast.Series;
import io.barcast.forecast.prior.Prior;
import java.util.Arrays;

/**
 * Scaling that ignores the price level. Prices are distances from the last close and, like price differences, are
 * measured in the window's scoring unit; the other channels are z-scored within the window. The loss is in the
 * scoring unit too, and an output of zero forecasts the {@link Prior}.
 */
record RobustScaling(Hyperparameters settings, Baselines shape) implements Scaling {
    /** Keeps one freak bar from swamping its patch. */
    private static final double LARGEST_INPUT = 10;
    /** In scoring units. It lets the network widen a baseline that has no width. */
    private static final double LEAST_SPREAD = 0.1;

    @Override
    public void scale(Series series, int anchor, Channel channel, double[] window) {
        double last = series.close(anchor);
        double usualMove = last * series.unit(anchor);
        Moments moments = switch (channel.unit()) {
            // A random walk strays about this far from its end, on average over the window.
            case PRICE -> new Moments(last, usualMove * Math.sqrt(window.length / 2.0));
            case PRICE_DIFFERENCE -> new Moments(0, 2 * usualMove);
            case SHARES, NONE -> Moments.of(window, 0, window.length);
        };
        for (int i = 0; i < window.length; i++) {
            window[i] = Math.max(-LARGEST_INPUT, Math.min(moments.score(window[i]), LARGEST_INPUT));
        }
    }

    @Override
    public Frame frame(Series series, int anchor) {
        ScaledForecast prior = shape.forecast(series, anchor);
        double[] offset = prior.quantiles();
        int levels = settings.quantiles().size();
        double[] spread = new double[settings.targets().size()];
        Arrays.setAll(
                spread, step -> Math.max((offset[(step + 1) * levels - 1] - offset[step * levels]) / 2, LEAST_SPREAD));
        return new Frame(prior, spread);
    }
}

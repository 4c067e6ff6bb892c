package io.barcast.forecast.network;

import io.barcast.feature.Channel;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Moments;
import io.barcast.forecast.ScaledForecast;
import io.barcast.forecast.Series;
import io.barcast.forecast.Target;
import java.util.Arrays;

/** The papers' z-scores: by the window's own statistics, or by the symbol's where the series carries them. */
record PaperScaling(Hyperparameters settings) implements Scaling {
    /** A z-score can decode to a price at or below zero, which has no logarithm. */
    private static final double LEAST_PRICE_RATIO = 1e-3;

    /** The papers do not say how a volatility is scaled. Here it is the logarithm of a percentage. */
    private static final double ONE_PERCENT = Math.log(0.01);

    @Override
    public void scale(Series series, int anchor, Channel channel, double[] window) {
        Moments moments = moments(series, channel, window);
        for (int i = 0; i < window.length; i++) {
            window[i] = moments.score(window[i]);
        }
    }

    @Override
    public Frame frame(Series series, int anchor) {
        double[] offset = new double[settings.outputs()];
        double[] spread = new double[settings.targets().size()];
        Arrays.fill(spread, 1);
        if (settings.target() == Target.VOLATILITY) {
            return new Frame(
                    new ScaledForecast(offset, outcome -> outcome - ONE_PERCENT, scaled -> scaled + ONE_PERCENT),
                    spread);
        }
        double[] closes = new double[settings.context()];
        series.copy(Channel.CLOSE, anchor, closes);
        Moments moments = moments(series, Channel.CLOSE, closes);
        double last = series.close(anchor);
        var inZScores = new ScaledForecast(
                offset,
                logReturn -> moments.score(last * Math.exp(logReturn)),
                score -> Math.log(Math.max((moments.mean() + moments.deviation() * score) / last, LEAST_PRICE_RATIO)));
        return new Frame(inZScores, spread);
    }

    private Moments moments(Series series, Channel channel, double[] window) {
        return series.symbolMoments().isEmpty()
                ? Moments.of(window, 0, window.length)
                : series.symbolMoments().get(settings.features().channels().indexOf(channel));
    }
}

package io.barcast.forecast;

import org.jspecify.annotations.Nullable;

/**
 * What the robust recipe forecasts before the network has said anything.
 *
 * @param shape the quantiles that are left once the expected size is taken out
 * @param scale null if the window's level alone is the expected size
 */
public record Prior(Baselines shape, @Nullable LearnedScale scale) {
    /** The seasonal baseline; for prices, with its median moved to zero. */
    static Prior plain(Baselines baselines, Hyperparameters settings) {
        return new Prior(
                settings.target() == Target.CLOSE ? baselines.centered(settings.quantiles()) : baselines, null);
    }

    Series applyTo(Series series, Hyperparameters settings) {
        return scale == null ? series : scale.applyTo(series, settings);
    }

    boolean fits(Hyperparameters settings) {
        return shape.fits(settings) && (scale == null || scale.isWhole());
    }
}

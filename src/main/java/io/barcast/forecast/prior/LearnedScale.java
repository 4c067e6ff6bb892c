package io.barcast.forecast.prior;

import io.barcast.forecast.Baselines;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Series;
import io.barcast.forecast.Span;
import io.barcast.forecast.Target;
import io.barcast.forecast.Windows;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * How much larger or smaller than its level a window's outcome tends to be: the exponential of a weighted sum of its
 * {@link ScaleCues}.
 */
record LearnedScale(double[] weights, Map<Integer, ScaleCues.Activity> profile) {
    private static final int MOST_WINDOWS = 200_000;
    private static final int ROUNDS = 8;
    private static final double RIDGE = 10;
    /** An outcome counts as at most this many times the expected size, so that a few crashes do not set the weights. */
    private static final double LARGEST_SURPRISE = 6;

    private static final double LARGEST_LOG_SCALE = Math.log(10);

    /** Fits the mean size of the last step's outcome, by Fisher scoring of a log-linear model. */
    static LearnedScale fit(
            List<Span> training, Baselines baselines, Hyperparameters settings, SplittableRandom random) {
        Windows sample = Windows.sample(training, MOST_WINDOWS, random);
        var fitted = new LearnedScale(new double[ScaleCues.COUNT], ScaleCues.profile(sample));
        double[][] cues = new double[sample.size()][ScaleCues.COUNT];
        double[] sizes = new double[sample.size()];
        for (int w = 0; w < sample.size(); ) {
            Series series = sample.series()[w];
            var reader = new ScaleCues(series, fitted.profile, settings);
            for (; w < sample.size() && series.equals(sample.series()[w]); w++) {
                reader.fill(sample.anchors()[w], cues[w]);
                sizes[w] = surprise(series, sample.anchors()[w], baselines, settings);
            }
        }
        var solver = new RidgeSolver(cues, ScaleCues.COUNT, RIDGE);
        for (int round = 0; round < ROUNDS; round++) {
            double[] step = solver.solve(w -> Math.min(sizes[w] / fitted.scale(cues[w]), LARGEST_SURPRISE) - 1);
            Arrays.setAll(fitted.weights, i -> fitted.weights[i] + step[i]);
        }
        return fitted;
    }

    Series applyTo(Series series, Hyperparameters settings) {
        var reader = new ScaleCues(series, profile, settings);
        float[] scales = new float[series.size()];
        double[] cues = new double[ScaleCues.COUNT];
        for (int anchor = 0; anchor < scales.length; anchor++) {
            reader.fill(anchor, cues);
            scales[anchor] = (float) scale(cues);
        }
        return series.scaledBy(scales);
    }

    boolean isWhole() {
        return weights.length == ScaleCues.COUNT
                && Arrays.stream(weights).allMatch(Double::isFinite)
                && profile.values().stream().allMatch(activity -> activity.move() > 0 && activity.range() > 0);
    }

    private double scale(double[] cues) {
        double sum = 0;
        for (int i = 0; i < cues.length; i++) {
            sum += weights[i] * cues[i];
        }
        return Math.exp(Math.max(-LARGEST_LOG_SCALE, Math.min(sum, LARGEST_LOG_SCALE)));
    }

    /** The outcome's size over the usual one for its time of day. */
    private static double surprise(Series series, int anchor, Baselines baselines, Hyperparameters settings) {
        Target target = settings.target();
        double[] seasonal = baselines.seasonal(series.slot(anchor));
        int levels = settings.quantiles().size();
        double usual = 0;
        for (int i = seasonal.length - levels; i < seasonal.length; i++) {
            usual += target.size(seasonal[i]) / levels;
        }
        return target.size(target.overSize(series.level(anchor), series.outcome(anchor, settings.horizon())))
                / Math.max(usual, 0.05);
    }
}

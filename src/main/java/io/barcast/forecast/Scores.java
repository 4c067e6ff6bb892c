package io.barcast.forecast;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How good the last step's forecasts were. The first three losses are in the scoring unit, or for volatility in its
 * logarithm; lower is better.
 *
 * @param coverage for each quantile, the share of outcomes at or below it
 * @param zScoredPinball the loss in the papers' own unit, a z-score of the close; null for volatility
 * @param directionalAccuracy how often the median had the outcome's sign; null if it never had a sign
 * @param baseRate how often the more common direction occurred
 * @param rankCorrelation the mean over bars of Spearman's correlation across symbols, between median and outcome; null
 *     if no bar had five symbols whose medians differ
 */
public record Scores(
        int windows,
        double pinball,
        double randomWalkPinball,
        double seasonalPinball,
        List<Double> quantiles,
        List<Double> coverage,
        @Nullable Double zScoredPinball,
        @Nullable Double directionalAccuracy,
        double baseRate,
        @Nullable Double rankCorrelation) {
    /** The loss over the seasonal baseline's: below 1 is better than it. */
    public double relativeLoss() {
        return seasonalPinball > 0 ? pinball / seasonalPinball : 1;
    }

    /** How far the worst quantile's coverage lies from its level. */
    public double coverageError() {
        return IntStream.range(0, quantiles.size())
                .mapToDouble(q -> Math.abs(coverage.get(q) - quantiles.get(q)))
                .max()
                .orElse(0);
    }
}

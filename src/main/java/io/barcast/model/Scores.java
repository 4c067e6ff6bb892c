package io.barcast.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How good the last step's forecasts were. The three losses are in the scoring unit; lower is better.
 *
 * @param coverage for each quantile, the share of outcomes at or below it
 * @param directionalAccuracy how often the median had the outcome's sign; null if it never had a sign
 * @param baseRate how often the more common direction occurred
 */
public record Scores(
        int windows,
        double pinball,
        double randomWalkPinball,
        double seasonalPinball,
        List<Double> quantiles,
        List<Double> coverage,
        @Nullable Double directionalAccuracy,
        double baseRate) {}

package io.barcast.market;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What loaded prices are multiplied by to put them on one scale: a step function of time. The first step also holds
 * for all earlier bars, and with no steps the factor is 1.
 */
public record Factors(NavigableMap<Long, Double> steps) {
    public static final Factors NONE = new Factors(Collections.emptyNavigableMap());

    private static final double ROUNDING = 1e-12;
    private static final double LEAST_SPLIT = Math.log(1.2);

    /** From each bar's factor, which is NaN where it is not known. Null if none is known. */
    public static @Nullable Factors of(long[] time, IntToDoubleFunction factor) {
        NavigableMap<Long, Double> steps = new TreeMap<>();
        double last = Double.NaN;
        for (int i = 0; i < time.length; i++) {
            double value = factor.applyAsDouble(i);
            if (value > 0 && Double.isFinite(value) && !isSame(value, last)) {
                steps.put(time[i], value);
                last = value;
            }
        }
        return steps.isEmpty() ? null : new Factors(steps);
    }

    public double at(long time) {
        Map.Entry<Long, Double> step = steps.floorEntry(time);
        if (step != null) {
            return step.getValue();
        }
        return steps.isEmpty() ? 1 : steps.firstEntry().getValue();
    }

    /** How the factor changes from one stamp to another. */
    double step(long from, long to) {
        return at(to) / at(from);
    }

    /** Whether a change of scale is too large for a dividend, so that it changes the number of shares too. */
    static boolean isSplit(double ratio) {
        return Math.abs(Math.log(ratio)) > LEAST_SPLIT;
    }

    /** These factors over a divisor, without the steps that change nothing. */
    Factors over(double divisor) {
        NavigableMap<Long, Double> kept = new TreeMap<>();
        steps.forEach((time, value) -> {
            if (kept.isEmpty() || !isSame(value / divisor, kept.lastEntry().getValue())) {
                kept.put(time, value / divisor);
            }
        });
        return kept.size() == 1 && isSame(kept.firstEntry().getValue(), 1) ? NONE : new Factors(kept);
    }

    static boolean isSame(double one, double other) {
        return Math.abs(one / other - 1) < ROUNDING;
    }
}

package io.barcast.support;

import org.jspecify.annotations.Nullable;

/** Pearson's correlation of pairs of small, exact numbers, such as ranks or signs. */
public final class Correlation {
    private double count;
    private double x;
    private double y;
    private double xx;
    private double yy;
    private double xy;

    public void add(double first, double second) {
        count++;
        x += first;
        y += second;
        xx += first * first;
        yy += second * second;
        xy += first * second;
    }

    /** Null if either side never varies. */
    public @Nullable Double value() {
        double spread = (count * xx - x * x) * (count * yy - y * y);
        return spread > 0 ? (count * xy - x * y) / Math.sqrt(spread) : null;
    }
}

package io.barcast.support;

/** Sample quantiles by linear interpolation, as NumPy computes them by default. */
public final class Quantiles {
    private Quantiles() {}

    public static double ofSorted(float[] sorted, double level) {
        double position = level * (sorted.length - 1);
        int below = (int) position;
        int above = Math.min(below + 1, sorted.length - 1);
        return sorted[below] + (position - below) * ((double) sorted[above] - sorted[below]);
    }
}

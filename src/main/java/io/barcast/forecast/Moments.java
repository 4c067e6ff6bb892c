package io.barcast.forecast;

/** The mean and standard deviation by which one channel is z-scored. The deviation is never 0. */
public record Moments(double mean, double deviation) {
    /** Below this share of the mean, a deviation is float32 rounding. */
    private static final double FLAT = 1e-6;

    public static Moments of(double[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += values[i];
        }
        double mean = sum / (to - from);
        double squares = 0;
        for (int i = from; i < to; i++) {
            squares += (values[i] - mean) * (values[i] - mean);
        }
        return new Moments(mean, Math.max(Math.sqrt(squares / (to - from)), FLAT * Math.abs(mean) + 1e-9));
    }

    public double score(double value) {
        return (value - mean) / deviation;
    }
}

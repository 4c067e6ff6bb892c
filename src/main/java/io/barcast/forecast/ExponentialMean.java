package io.barcast.forecast;

/** An exponentially weighted mean that is cut off after a fixed number of bars, so that older history cannot change it. */
public final class ExponentialMean {
    private ExponentialMean() {}

    /**
     * For each index, the mean of the last {@code reach} sizes up to it, or of as many as there are. Index 0 is left out,
     * since no bar comes before it to move from.
     */
    public static double[] of(double[] sizes, double halfLife, int reach) {
        double decay = Math.pow(0.5, 1 / halfLife);
        double expired = Math.pow(decay, reach);
        double[] means = new double[sizes.length];
        double sum = 0;
        double weight = 0;
        for (int i = 1; i < sizes.length; i++) {
            sum = decay * sum + sizes[i];
            if (i > reach) {
                sum -= expired * sizes[i - reach];
            } else {
                weight = decay * weight + 1;
            }
            means[i] = Math.max(sum / weight, 0);
        }
        return means;
    }
}

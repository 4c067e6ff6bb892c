package io.barcast.feature;

import java.util.Arrays;

/**
 * Moving statistics of one column. A value is 0 until its window is full. Each is computed from its own window, not
 * from a running total, so it does not depend on where the column starts.
 */
final class Rolling {
    private Rolling() {}

    static double[] sum(double[] x, int period) {
        double[] sums = new double[x.length];
        for (int i = period - 1; i < x.length; i++) {
            double sum = 0;
            for (int j = i - period + 1; j <= i; j++) {
                sum += x[j];
            }
            sums[i] = sum;
        }
        return sums;
    }

    static double[] mean(double[] x, int period) {
        double[] means = sum(x, period);
        for (int i = 0; i < means.length; i++) {
            means[i] /= period;
        }
        return means;
    }

    /** The population standard deviation about the given moving mean. */
    static double[] deviation(double[] x, double[] mean, int period) {
        double[] deviations = new double[x.length];
        for (int i = period - 1; i < x.length; i++) {
            double squares = 0;
            for (int j = i - period + 1; j <= i; j++) {
                squares += (x[j] - mean[i]) * (x[j] - mean[i]);
            }
            deviations[i] = Math.sqrt(squares / period);
        }
        return deviations;
    }

    /** An exponential mean with weight {@code 2 / (period + 1)}, started at {@code first} from a simple mean. */
    static double[] exponential(double[] x, int period, int first) {
        return smooth(x, period, first, 2.0 / (period + 1));
    }

    /** Wilder's mean, with weight {@code 1 / period}, started at {@code first} from a simple mean. */
    static double[] wilder(double[] x, int period, int first) {
        return smooth(x, period, first, 1.0 / period);
    }

    private static double[] smooth(double[] x, int period, int first, double weight) {
        double[] means = new double[x.length];
        if (first < x.length) {
            double mean = Arrays.stream(x, first - period + 1, first + 1).sum() / period;
            means[first] = mean;
            for (int i = first + 1; i < x.length; i++) {
                mean += weight * (x[i] - mean);
                means[i] = mean;
            }
        }
        return means;
    }
}

package io.barcast.feature;

/**
 * An exponential mean that starts at bar {@code first} from the simple mean of {@code period} bars. The caller holds the
 * running mean, starting from 0, so that it can stay in a register.
 */
record Smoother(int period, int first, double weight) {

    static Smoother exponential(int period, int first) {
        return new Smoother(period, first, 2.0 / (period + 1));
    }

    static Smoother wilder(int period, int first) {
        return new Smoother(period, first, 1.0 / period);
    }

    /** The mean at this bar, from the mean at the bar before. */
    double next(double mean, int bar, double value) {
        if (bar > first) {
            return mean + weight * (value - mean);
        }
        return bar > first - period ? mean + value / period : 0;
    }

    double[] over(double[] column) {
        double[] means = new double[column.length];
        double mean = 0;
        for (int i = 0; i < means.length; i++) {
            mean = next(mean, i, column[i]);
            means[i] = mean;
        }
        return means;
    }
}

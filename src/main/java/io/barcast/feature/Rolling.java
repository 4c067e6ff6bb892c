package io.barcast.feature;

import java.util.Arrays;

/**
 * Moving statistics of one column. A value is 0 until its window is full. Each is computed from its own window, not
 * from a running total, so it does not depend on where the column starts.
 *
 * <p>A window is put together from its halves, which takes about log(period) passes. Each pass is a plain loop over
 * arrays at one index, which the compiler turns into vector instructions.
 */
final class Rolling {
    /** Windows at a time, so that the passes stay in the first-level cache. */
    private static final int TILE = 512;

    /** @param squares the sum of squared distances from the mean */
    record Spread(double[] mean, double[] squares) {}

    /** Extends each stretch's statistics by those of the stretch after it. */
    private interface Join {
        void apply(double[][] earlier, int earlierLength, double[][] later, int laterLength, int count);
    }

    private Rolling() {}

    static double[] sum(double[] x, int period) {
        return windows(x, period, 1, (a, m, b, n, count) -> add(a[0], b[0], count))[0];
    }

    static double[] mean(double[] x, int period) {
        double[] means = sum(x, period);
        for (int i = 0; i < means.length; i++) {
            means[i] /= period;
        }
        return means;
    }

    static double[] highest(double[] x, int period) {
        return windows(x, period, 1, (a, m, b, n, count) -> raise(a[0], b[0], count))[0];
    }

    static double[] lowest(double[] x, int period) {
        return windows(x, period, 1, (a, m, b, n, count) -> lower(a[0], b[0], count))[0];
    }

    static Spread spread(double[] x, int period) {
        double[][] moments = windows(x, period, 2, Rolling::pool);
        return new Spread(moments[0], moments[1]);
    }

    /** A stretch of one value has that value as its first statistic, and 0 as any other. */
    private static double[][] windows(double[] x, int period, int statistics, Join join) {
        double[][] columns = new double[statistics][];
        Arrays.setAll(columns, unused -> new double[x.length]);
        double[][] stretches = new double[statistics][TILE + period];
        double[][] following = new double[statistics][TILE + period];
        for (int start = 0; start + period <= x.length; start += TILE) {
            int values = Math.min(TILE + period - 1, x.length - start);
            single(x, start, values, stretches);
            for (int bit = Integer.highestOneBit(period) / 2, length = 1; bit > 0; bit /= 2) {
                int count = values - 2 * length + 1;
                for (int statistic = 0; statistic < statistics; statistic++) {
                    System.arraycopy(stretches[statistic], length, following[statistic], 0, count);
                }
                join.apply(stretches, length, following, length, count);
                length *= 2;
                if ((period & bit) != 0) {
                    single(x, start + length, count - 1, following);
                    join.apply(stretches, length, following, 1, count - 1);
                    length++;
                }
            }
            for (int statistic = 0; statistic < statistics; statistic++) {
                System.arraycopy(stretches[statistic], 0, columns[statistic], start + period - 1, values - period + 1);
            }
        }
        return columns;
    }

    private static void single(double[] x, int from, int count, double[][] stretches) {
        System.arraycopy(x, from, stretches[0], 0, count);
        for (int statistic = 1; statistic < stretches.length; statistic++) {
            Arrays.fill(stretches[statistic], 0, count, 0);
        }
    }

    private static void add(double[] sums, double[] more, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += more[i];
        }
    }

    private static void raise(double[] highs, double[] more, int count) {
        for (int i = 0; i < count; i++) {
            highs[i] = Math.max(highs[i], more[i]);
        }
    }

    private static void lower(double[] lows, double[] more, int count) {
        for (int i = 0; i < count; i++) {
            lows[i] = Math.min(lows[i], more[i]);
        }
    }

    /** The mean and squared distances of two samples together. No large sums are subtracted, so nothing cancels. */
    private static void pool(double[][] earlier, int m, double[][] later, int n, int count) {
        double[] mean = earlier[0];
        double[] squares = earlier[1];
        double[] laterMean = later[0];
        double[] laterSquares = later[1];
        double share = (double) n / (m + n);
        double weight = m * share;
        for (int i = 0; i < count; i++) {
            double gap = laterMean[i] - mean[i];
            squares[i] += laterSquares[i] + gap * gap * weight;
        }
        for (int i = 0; i < count; i++) {
            mean[i] += (laterMean[i] - mean[i]) * share;
        }
    }
}

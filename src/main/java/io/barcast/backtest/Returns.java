package io.barcast.backtest;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Statistics of an equity curve that starts from 1. Those that need logarithms take debts as next to nothing. */
record Returns(double[] equity) {
    private static final int RESAMPLES = 1000;
    private static final double RUIN = 1e-9;

    double total() {
        return equity[equity.length - 1] - 1;
    }

    /** The mean return over its standard deviation, annualized, with no risk-free rate; null if equity never moved. */
    @Nullable
    Double sharpe(int periodsPerYear) {
        double[] returns = Arrays.stream(logReturns()).map(Math::expm1).toArray();
        double mean = Arrays.stream(returns).average().orElse(0);
        double variance = variance(returns);
        return variance > 0 ? mean / Math.sqrt(variance) * Math.sqrt(periodsPerYear) : null;
    }

    /** The largest fall from a peak, as a positive fraction. */
    double drawdown() {
        double peak = 1;
        double worst = 0;
        for (double value : equity) {
            peak = Math.max(peak, value);
            worst = Math.max(worst, 1 - value / peak);
        }
        return worst;
    }

    /** The middle 95% of total returns when the days are redrawn in circular blocks. */
    BacktestReport.Band interval(int blockDays, SplittableRandom random) {
        double[] returns = logReturns();
        int days = returns.length;
        double[] running = new double[2 * days + 1];
        for (int i = 0; i < 2 * days; i++) {
            running[i + 1] = running[i] + returns[i % days];
        }
        double[] totals = new double[RESAMPLES];
        for (int sample = 0; sample < RESAMPLES; sample++) {
            for (int drawn = 0; drawn < days; drawn += blockDays) {
                int start = random.nextInt(days);
                totals[sample] += running[start + Math.min(blockDays, days - drawn)] - running[start];
            }
        }
        Arrays.sort(totals);
        int tail = RESAMPLES / 40;
        return new BacktestReport.Band(Math.expm1(totals[tail]), Math.expm1(totals[RESAMPLES - 1 - tail]));
    }

    /** The sample variance; 0 for fewer than two values. */
    static double variance(double[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        return Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum() / Math.max(values.length - 1, 1);
    }

    /** The log return over the standard deviation of its steps; 0 if equity never moved. */
    double perUnitOfRisk() {
        double variance = variance(logReturns());
        return variance > 0 ? log(equity.length - 1) / Math.sqrt(variance) : 0;
    }

    /** The steady return of one week that would give the total. */
    double weekly(double weeks) {
        return Math.expm1(log(equity.length - 1) / weeks);
    }

    private double log(int day) {
        return Math.log(equity[day] > 0 ? equity[day] : RUIN);
    }

    private double[] logReturns() {
        double[] returns = new double[equity.length];
        double before = 0;
        for (int day = 0; day < returns.length; day++) {
            double now = log(day);
            returns[day] = now - before;
            before = now;
        }
        return returns;
    }
}

package io.barcast.forecast;

import io.barcast.feature.Channel;
import io.barcast.market.Bars;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/** Measures a model's and the baselines' errors on the same windows. */
public record Scorer(Hyperparameters settings, Baselines baselines) {
    /** The mean pinball loss of the forecasts that start at {@code from}, one for each level. */
    static double pinball(double actual, double[] forecast, int from, List<Double> levels) {
        double total = 0;
        for (int q = 0; q < levels.size(); q++) {
            double error = actual - forecast[from + q];
            total += Math.max(levels.get(q) * error, (levels.get(q) - 1) * error);
        }
        return total / levels.size();
    }

    /** The standard deviation of these closes, by which the daily papers z-score; empty if they are too few. */
    public static OptionalDouble deviation(Bars training) {
        return training.size() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(
                        Moments.of(training.close(), 0, training.size()).deviation());
    }

    /**
     * Scores one window, whose outcome must be in its series.
     *
     * @param forecasts from {@link Forecaster#predict}; this window's are number {@code index}
     * @param deviation of the symbol's closes; if empty, the z-score is the window's own
     */
    public ScoreTotals score(Series series, int anchor, float[] forecasts, int index, OptionalDouble deviation) {
        double outcome = series.outcome(anchor, settings.horizon());
        double[] last = lastStep(forecasts, (index + 1) * settings.outputs());
        if (settings.target() != Target.CLOSE) {
            return score(last, outcome, series.scoringBasis(anchor), Double.NaN);
        }
        double zUnit = deviation.orElseGet(() -> {
            double[] closes = new double[settings.context()];
            series.copy(Channel.CLOSE, anchor, closes);
            return Moments.of(closes, 0, closes.length).deviation();
        });
        double[] prices = new double[last.length];
        Arrays.setAll(prices, q -> Math.exp(last[q]));
        double zScored = pinball(Math.exp(outcome), prices, 0, settings.quantiles()) * series.close(anchor) / zUnit;
        return score(last, outcome, series.scoringBasis(anchor), zScored);
    }

    /** Scores one forecast of any number of steps, whose outcome is given. */
    public ScoreTotals score(float[] forecast, double outcome, ScoringBasis basis) {
        return score(lastStep(forecast, forecast.length), outcome, basis, Double.NaN);
    }

    /** For volatility, a direction is a rise or fall from the window's own volatility. */
    private ScoreTotals score(double[] last, double outcome, ScoringBasis basis, double zScored) {
        List<Double> levels = settings.quantiles();
        int lastStep = settings.outputs() - levels.size();
        double actual = settings.target().overSize(basis.level(), outcome);
        double[] forecast = new double[last.length];
        int[] covered = new int[last.length];
        for (int q = 0; q < last.length; q++) {
            forecast[q] = settings.target().overSize(basis.level(), last[q]);
            covered[q] = actual <= forecast[q] ? 1 : 0;
        }
        double agreement = actual * forecast[levels.indexOf(0.5)];
        boolean hasZ = !Double.isNaN(zScored);
        return new ScoreTotals(
                1,
                pinball(actual, forecast, 0, levels),
                pinball(actual, baselines.randomWalk(), lastStep, levels),
                pinball(actual, baselines.seasonal(basis.slot()), lastStep, levels),
                covered,
                hasZ ? 1 : 0,
                hasZ ? zScored : 0,
                actual > 0 ? 1 : 0,
                actual < 0 ? 1 : 0,
                agreement != 0 ? 1 : 0,
                agreement > 0 ? 1 : 0);
    }

    private double[] lastStep(float[] forecasts, int end) {
        double[] last = new double[settings.quantiles().size()];
        Arrays.setAll(last, q -> forecasts[end - last.length + q]);
        return last;
    }
}

package io.barcast.forecast;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;

/**
 * One window's forecast in the unit in which the loss is taken, with the maps between that unit and the {@link Target}.
 *
 * @param quantiles as (step, quantile); they may cross, and are sorted before they are used
 */
public record ScaledForecast(double[] quantiles, DoubleUnaryOperator fromOutcome, DoubleUnaryOperator toOutcome) {
    /** Beyond this, a price that is worked out from a log return could overflow. */
    private static final double LARGEST_OUTCOME = 600;

    /** Each window's forecast of the target itself, as {@link Forecaster#predict} gives it. */
    public static float[] outcomes(Windows windows, Hyperparameters settings, IntFunction<ScaledForecast> ofWindow) {
        FloatBuffer outcomes = FloatBuffer.allocate(windows.size() * settings.outputs());
        for (int w = 0; w < windows.size(); w++) {
            ScaledForecast forecast = ofWindow.apply(w);
            for (double quantile : forecast.sorted(settings.quantiles().size())) {
                double outcome = forecast.toOutcome.applyAsDouble(quantile);
                if (!(Math.abs(outcome) < LARGEST_OUTCOME)) {
                    throw new DivergedException("the model gave a forecast that is not a finite, positive number");
                }
                outcomes.put((float) outcome);
            }
        }
        return outcomes.array();
    }

    /** The mean pinball loss over every window and step. */
    public static double loss(Windows windows, Hyperparameters settings, IntFunction<ScaledForecast> ofWindow) {
        int levels = settings.quantiles().size();
        double total = 0;
        for (int w = 0; w < windows.size(); w++) {
            ScaledForecast forecast = ofWindow.apply(w);
            double[] sorted = forecast.sorted(levels);
            for (int step = 0; step < settings.targets().size(); step++) {
                double actual = forecast.fromOutcome.applyAsDouble(
                        windows.outcome(w, settings.targets().get(step)));
                total += Scorer.pinball(actual, sorted, step * levels, settings.quantiles());
            }
        }
        return total / windows.size() / settings.targets().size();
    }

    private double[] sorted(int levels) {
        double[] sorted = quantiles.clone();
        for (int from = 0; from < sorted.length; from += levels) {
            Arrays.sort(sorted, from, from + levels);
        }
        return sorted;
    }
}

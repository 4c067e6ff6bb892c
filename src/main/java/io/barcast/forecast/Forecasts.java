package io.barcast.forecast;

import io.barcast.market.Bars;
import java.util.Arrays;

/**
 * One symbol's forecasts. They are kept as returns beside their anchor close, so a later split cannot spoil them.
 *
 * @param time the stamp of the bar at whose close each was made
 * @param logReturns (forecast, step, quantile); for a volatility model, log volatilities
 */
public record Forecasts(String symbol, long[] time, double[] anchorClose, float[] logReturns) {
    public static Forecasts of(Bars bars, int[] anchors, float[] logReturns) {
        return new Forecasts(
                bars.symbol(),
                Arrays.stream(anchors).mapToLong(i -> bars.time()[i]).toArray(),
                Arrays.stream(anchors).mapToDouble(i -> bars.close()[i]).toArray(),
                logReturns);
    }

    public static Forecasts none(String symbol) {
        return new Forecasts(symbol, new long[0], new double[0], new float[0]);
    }

    public int size() {
        return time.length;
    }

    public int outputs() {
        return logReturns.length / size();
    }

    /** One of the stored logarithms. */
    public double outcome(int forecast, int output) {
        return logReturns[forecast * outputs() + output];
    }

    /** A price model's forecast move, as a signed fraction. */
    public double move(int forecast, int output) {
        return Math.expm1(outcome(forecast, output));
    }

    public double price(int forecast, int output) {
        return value(forecast, output, Target.CLOSE);
    }

    /** A price, or one bar's volatility. */
    public double value(int forecast, int output, Target target) {
        return target.value(outcome(forecast, output), anchorClose[forecast]);
    }
}

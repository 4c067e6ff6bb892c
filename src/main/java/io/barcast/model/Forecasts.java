package io.barcast.model;

import io.barcast.market.Bars;
import java.util.Arrays;

/**
 * One symbol's forecasts. They are kept as returns beside their anchor close, so a later split cannot spoil them.
 *
 * @param time the stamp of the bar at whose close each was made
 * @param logReturns (forecast, step, quantile)
 */
public record Forecasts(String symbol, long[] time, double[] anchorClose, float[] logReturns) {

    public static Forecasts of(Bars bars, int[] anchors, float[] logReturns) {
        return new Forecasts(
                bars.symbol(),
                Arrays.stream(anchors).mapToLong(i -> bars.time()[i]).toArray(),
                Arrays.stream(anchors).mapToDouble(i -> bars.close()[i]).toArray(),
                logReturns);
    }

    public int size() {
        return time.length;
    }

    public int outputs() {
        return logReturns.length / size();
    }

    /** A forecast move as a signed fraction. */
    public double move(int forecast, int output) {
        return Math.expm1(logReturns[forecast * outputs() + output]);
    }

    public double price(int forecast, int output) {
        return anchorClose[forecast] * (1 + move(forecast, output));
    }
}

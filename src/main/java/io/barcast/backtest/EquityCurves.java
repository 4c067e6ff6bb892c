package io.barcast.backtest;

import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Daily equity as a multiple of the starting capital. Both lists follow the order of the sweep.
 *
 * @param control null for a backtest that was stored without it
 */
public record EquityCurves(
        List<LocalDate> dates,
        double[] buyAndHold,
        List<double[]> byRatio,
        @Nullable List<Band> control) {
    /** The middle 95% of the time-shifted runs' equity, and their median. Their trades count when they end. */
    @Schema(name = "EquityBand")
    public record Band(double[] low, double[] median, double[] high) {}
}

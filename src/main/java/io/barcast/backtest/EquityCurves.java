package io.barcast.backtest;

import java.time.LocalDate;
import java.util.List;

/** Daily equity as a multiple of the starting capital; {@code byRatio} follows the order of the sweep. */
public record EquityCurves(List<LocalDate> dates, double[] buyAndHold, List<double[]> byRatio) {}

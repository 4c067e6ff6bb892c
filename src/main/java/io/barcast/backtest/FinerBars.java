package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.market.Interval;
import java.util.Arrays;

/** Shorter bars that show in which order a longer bar reached its prices. */
public final class FinerBars {
    public static final FinerBars NONE = new FinerBars(new double[0], new double[0], new int[0], new int[0]);

    /** Shorter bars count only if they give the longer bar's four prices to within this share. */
    private static final double TOLERANCE = 0.001;

    private final double[] high;
    private final double[] low;
    /** For each longer bar, its shorter ones; the stretch is empty if they are missing or disagree with it. */
    private final int[] first;

    private final int[] end;

    private FinerBars(double[] high, double[] low, int[] first, int[] end) {
        this.high = high;
        this.low = low;
        this.first = first;
        this.end = end;
    }

    public static FinerBars of(Bars bars, Bars shorter) {
        Interval interval = bars.interval();
        Bars fine = interval.isIntraday() ? shorter : shorter.regularHours();
        int[] first = new int[bars.size()];
        int[] end = new int[bars.size()];
        for (int bar = 0; bar < bars.size(); bar++) {
            long stamp = bars.time()[bar];
            int from = fine.countBefore(
                    interval.isIntraday() ? stamp : fine.clock().startOf(bars.date(bar)));
            int to = fine.countBefore(
                    interval.isIntraday()
                            ? bars.clock().closes(stamp)
                            : fine.clock().endOf(bars.clock().lastDateOf(stamp)));
            if (from < to
                    && agree(bars.open()[bar], fine.open()[from])
                    && agree(bars.close()[bar], fine.close()[to - 1])
                    && agree(
                            bars.high()[bar],
                            Arrays.stream(fine.high(), from, to).max().orElseThrow())
                    && agree(
                            bars.low()[bar],
                            Arrays.stream(fine.low(), from, to).min().orElseThrow())) {
                first[bar] = from;
                end[bar] = to;
            }
        }
        return new FinerBars(fine.high(), fine.low(), first, end);
    }

    /** 1 if the bar reached the upper price first, -1 if the lower, and 0 if the shorter bars do not tell. */
    int firstTouch(int bar, double upper, double lower) {
        if (bar < first.length) {
            for (int i = first[bar]; i < end[bar]; i++) {
                if (high[i] >= upper || low[i] <= lower) {
                    return Boolean.compare(high[i] >= upper, low[i] <= lower);
                }
            }
        }
        return 0;
    }

    private static boolean agree(double price, double other) {
        return Math.abs(other / price - 1) <= TOLERANCE;
    }
}

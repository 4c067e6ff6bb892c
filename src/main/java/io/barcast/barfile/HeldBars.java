package io.barcast.barfile;

import io.barcast.market.Adjustment;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.Delivery;
import io.barcast.market.Factors;
import java.util.Arrays;
import java.util.List;

/** One symbol's clean rows, until they are handed on. */
final class HeldBars {
    private final BarsBuilder builder = new BarsBuilder();
    private long[] lines = new long[16];
    private double[] factors = new double[16];

    /** The caller adds the bar itself to the builder. {@code factor} is NaN where the row has none. */
    BarsBuilder next(long line, double factor) {
        int size = builder.size();
        if (size == lines.length) {
            lines = Arrays.copyOf(lines, 2 * size);
            factors = Arrays.copyOf(factors, 2 * size);
        }
        lines[size] = line;
        factors[size] = factor;
        return builder;
    }

    /**
     * Keeps the last row for each time, and counts the others as dropped.
     *
     * @param volumesAdjusted whether the volumes already allow for the splits that the factors show
     */
    Delivery deliver(String symbol, BarClock clock, DroppedRows dropped, boolean volumesAdjusted) {
        int[] kept = builder.kept();
        Bars bars = builder.build(symbol, clock);
        Bars all = kept.length < builder.size() ? builder.asAdded(symbol, clock) : bars;
        for (int row = 0; row < all.size() && kept.length < all.size(); row++) {
            int winner = kept[bars.indexOf(all.time()[row])];
            if (winner != row) {
                dropped.addDuplicate(
                        lines[row],
                        symbol + " at " + clock.interval().format(all.time()[row]) + " comes again on line "
                                + lines[winner],
                        !all.sameValues(row, all, winner));
            }
        }
        Factors scale = Factors.of(bars.time(), i -> factors[kept[i]]);
        return new Delivery(volumesAdjusted && scale != null ? withVolumesAsTraded(bars, scale) : bars, scale);
    }

    /** Stored volumes are in the shares of their own day, since adjusting multiplies them by each later split. */
    private static Bars withVolumesAsTraded(Bars bars, Factors scale) {
        double[] twice = Adjustment.apply(bars, scale, List.of()).volume();
        var traded = new BarsBuilder();
        for (int i = 0; i < bars.size(); i++) {
            double volume = bars.volume()[i];
            traded.add(
                    bars.time()[i],
                    bars.open()[i],
                    bars.high()[i],
                    bars.low()[i],
                    bars.close()[i],
                    volume == 0 ? 0 : volume / (twice[i] / volume));
        }
        return traded.build(bars.symbol(), bars.clock());
    }
}

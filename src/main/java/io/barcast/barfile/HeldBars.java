package io.barcast.barfile;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.Delivery;
import io.barcast.market.Factors;
import java.util.Arrays;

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

    /** Keeps the last row for each time, and counts the others as dropped. */
    Delivery deliver(String symbol, BarClock clock, DroppedRows dropped) {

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
        return new Delivery(bars, Factors.of(bars.time(), i -> factors[kept[i]]));
    }
}

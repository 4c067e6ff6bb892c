package io.barcast.backtest;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bracket rules. The target lies at the signal's move from the fill, and the stop at that move divided by the ratio.
 *
 * @param ratio 0 for no stop
 * @param maxHold in the calendar's bars, from the one after the signal; the entry bar counts, and can end the trade
 */
public record Brackets(double ratio, int maxHold, Fills fills, boolean overlap) {
    public List<Trade> trades(Tape tape) {
        TradeColumns trades = trades(Holds.of(TradedBars.of(tape.bars()), tape.finer(), maxHold), tape.signals());
        return IntStream.range(0, trades.size()).mapToObj(trades::get).toList();
    }

    TradeColumns trades(Holds holds, Signals signals) {
        var trades = new TradeColumns(signals);
        trade(holds, signals, trades, waiting -> {});
        return trades;
    }

    /**
     * Replaces what {@code trades} holds.
     *
     * @param waiting hears of each signal, by its index, whose order is unfilled when the bars end
     */
    void trade(Holds holds, Signals signals, TradeColumns trades, IntConsumer waiting) {
        trades.restart(signals);
        int freeFrom = 0;
        for (int i = 0; i < signals.size(); i++) {
            int signal = signals.bar()[i];
            if (!overlap && signal < freeFrom) {
                continue;
            }
            if (holds.entry()[signal] <= holds.last()[signal]) {
                freeFrom = enter(holds, i, signal, signals.move()[i], trades);
            } else {
                freeFrom = holds.last()[signal] + 1;
                if (freeFrom == holds.prices().size()) {
                    waiting.accept(i);
                }
            }
        }
    }

    /** Where the stop lies for this move, as a signed fraction of the entry; null if there is none. */
    public @Nullable Double stop(double move) {
        return stop(move, ratio);
    }

    public static @Nullable Double stop(double move, double ratio) {
        return ratio == 0 ? null : -move / ratio;
    }

    Brackets with(Fills other) {
        return new Brackets(ratio, maxHold, other, overlap);
    }

    /** Adds one signal's trade, and returns the first bar at whose close it is no longer open. */
    private int enter(Holds holds, int index, int signal, double move, TradeColumns trades) {
        TradedBars prices = holds.prices();
        double[] open = prices.bars().open();
        double[] high = prices.high();
        double[] low = prices.low();
        int first = holds.entry()[signal];
        int last = holds.last()[signal];
        double entry = open[first];
        double target = entry * (1 + move);
        double stop = ratio == 0 ? Math.copySign(Double.MAX_VALUE, -move) : entry * (1 - move / ratio);
        double upper = Math.max(target, stop);
        double lower = Math.min(target, stop);
        int bar = first;
        while (high[bar] < upper && low[bar] > lower) {
            if (++bar > last) {
                return runOut(holds, index, signal, trades);
            }
        }
        boolean gapped = fills != Fills.PAPER && (open[bar] >= upper || open[bar] <= lower);
        if (gapped || high[bar] < upper || low[bar] > lower) {
            double barrier = (gapped ? open[bar] : high[bar]) >= upper ? upper : lower;
            ExitReason reason = barrier == stop ? ExitReason.STOP : ExitReason.TARGET;
            trades.add(index, first, bar, entry, gapped ? open[bar] : barrier, reason);
        } else {
            int touched = holds.finer().firstTouch(bar, upper, lower);
            boolean won = touched == 0
                    ? fills == Fills.TARGET_FIRST
                            || (fills == Fills.PAPER && move * (prices.close()[bar] - open[bar]) < 0)
                    : touched * move > 0;
            trades.add(index, first, bar, entry, won ? target : stop, won ? ExitReason.TARGET : ExitReason.STOP);
            trades.markAmbiguous(touched != 0);
        }
        return bar;
    }

    /** The same, for a trade that reaches neither barrier. */
    private static int runOut(Holds holds, int index, int signal, TradeColumns trades) {
        TradedBars prices = holds.prices();
        double[] open = prices.bars().open();
        int first = holds.entry()[signal];
        int exit = holds.exit()[signal];
        if (exit == holds.last()[signal]) {
            trades.add(index, first, exit, open[first], prices.close()[exit], ExitReason.TIMEOUT);
        } else if (exit < prices.size()) {
            trades.add(index, first, exit, open[first], open[exit], ExitReason.OVERDUE);
        } else {
            trades.add(index, first, exit - 1, open[first], prices.close()[exit - 1], ExitReason.OPEN);
        }
        return exit;
    }
}

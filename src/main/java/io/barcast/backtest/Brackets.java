package io.barcast.backtest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The bracket rules. The target lies at the signal's move from the fill, and the stop at that move divided by the ratio.
 *
 * @param ratio 0 for no stop
 * @param maxHold in the calendar's bars, from the one after the signal; the entry bar counts, and can end the trade
 */
public record Brackets(double ratio, int maxHold, Fills fills, boolean overlap) {
    public List<Trade> trades(Tape tape) {
        return trades(Holds.of(TradedBars.of(tape.bars()), tape.finer(), maxHold), tape.signals());
    }

    List<Trade> trades(Holds holds, Signals signals) {
        return trades(holds, signals, waiting -> {});
    }

    /** {@code waiting} hears of each signal, by its index, whose order is unfilled when the bars end. */
    List<Trade> trades(Holds holds, Signals signals, IntConsumer waiting) {
        int size = holds.prices().size();
        List<Trade> trades = new ArrayList<>();
        int freeFrom = 0;
        for (int i = 0; i < signals.size(); i++) {
            int signal = signals.bar()[i];
            if (!overlap && signal < freeFrom) {
                continue;
            }
            if (holds.entry()[signal] <= holds.last()[signal]) {
                Trade trade = trade(holds, signal, signals.move()[i], signals.weight()[i]);
                trades.add(trade);
                freeFrom = trade.reason() == ExitReason.OPEN ? size : trade.exitBar();
            } else {
                freeFrom = holds.last()[signal] + 1;
                if (freeFrom == size) {
                    waiting.accept(i);
                }
            }
        }
        return trades;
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

    private Trade trade(Holds holds, int signal, double move, double weight) {
        TradedBars prices = holds.prices();
        double[] open = prices.bars().open();
        int first = holds.entry()[signal];
        int last = holds.last()[signal];
        int side = move > 0 ? 1 : -1;
        double entry = open[first];
        double target = entry * (1 + move);
        double stop = ratio == 0 ? -side * Double.MAX_VALUE : entry * (1 - move / ratio);
        double upper = Math.max(target, stop);
        double lower = Math.min(target, stop);
        int bar = first;
        while (bar <= last && prices.high()[bar] < upper && prices.low()[bar] > lower) {
            bar++;
        }
        double exit;
        ExitReason reason;
        boolean both = false;
        int touched = 0;
        if (bar > last) {
            int forced = holds.exit()[signal];
            reason = forced == last
                    ? ExitReason.TIMEOUT
                    : forced == prices.size() ? ExitReason.OPEN : ExitReason.OVERDUE;
            bar = Math.min(forced, prices.size() - 1);
            exit = reason == ExitReason.OVERDUE ? open[bar] : prices.close()[bar];
        } else if (fills != Fills.PAPER && (open[bar] >= upper || open[bar] <= lower)) {
            reason = side * (open[bar] - stop) <= 0 ? ExitReason.STOP : ExitReason.TARGET;
            exit = open[bar];
        } else {
            boolean above = prices.high()[bar] >= upper;
            both = above && prices.low()[bar] <= lower;
            touched = both ? holds.finer().firstTouch(bar, upper, lower) : above ? 1 : -1;
            boolean won = touched == 0
                    ? fills == Fills.TARGET_FIRST
                            || (fills == Fills.PAPER && side * (prices.close()[bar] - open[bar]) < 0)
                    : touched == side;
            reason = won ? ExitReason.TARGET : ExitReason.STOP;
            exit = won ? target : stop;
        }
        return new Trade(signal, first, bar, side, entry, exit, move, weight, reason, both, both && touched != 0);
    }
}

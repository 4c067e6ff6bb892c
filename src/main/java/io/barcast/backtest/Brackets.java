package io.barcast.backtest;

import io.barcast.market.Bars;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bracket rules. The target lies at the forecast move, and the stop at that move divided by the ratio.
 *
 * @param ratio 0 for no stop
 * @param maxHold in bars; the entry bar counts, and can end the trade
 */
public record Brackets(double ratio, int maxHold, Fills fills, boolean overlap) {

    public List<Trade> trades(Tape tape) {
        Bars bars = tape.bars();
        Signals signals = tape.signals();
        List<Trade> trades = new ArrayList<>();
        int busyUntil = 0;
        for (int i = 0; i < signals.size(); i++) {
            int signal = signals.bar()[i];
            if ((overlap || busyUntil <= signal) && signal + 1 < bars.size()) {
                Trade trade = trade(bars, tape.finer(), signal + 1, signals.move()[i]);
                trades.add(trade);
                busyUntil = trade.exitBar();
            }
        }
        return trades;
    }

    /** Where the stop lies for this forecast move, as a signed fraction of the entry; null if there is none. */
    public @Nullable Double stop(double move) {
        return ratio == 0 ? null : -move / ratio;
    }

    Brackets with(Fills other) {
        return new Brackets(ratio, maxHold, other, overlap);
    }

    private Trade trade(Bars bars, FinerBars finer, int first, double move) {
        int side = move > 0 ? 1 : -1;
        double entry = bars.open()[first];
        double target = entry * (1 + move);
        double stop = ratio == 0 ? -side * Double.POSITIVE_INFINITY : entry * (1 - move / ratio);
        double upper = Math.max(target, stop);
        double lower = Math.min(target, stop);
        int last = Math.min(first + maxHold, bars.size()) - 1;
        for (int bar = first; bar <= last; bar++) {
            boolean above = bars.high()[bar] >= upper;
            boolean below = bars.low()[bar] <= lower;
            if (!above && !below) {
                continue;
            }
            double open = bars.open()[bar];
            if (fills != Fills.PAPER && (open >= upper || open <= lower)) {
                ExitReason reason = side * (open - stop) <= 0 ? ExitReason.STOP : ExitReason.TARGET;
                return new Trade(first, bar, side, entry, open, reason, false, false);
            }
            boolean both = above && below;
            int touched = both ? finer.firstTouch(bar, upper, lower) : above ? 1 : -1;
            boolean won = touched == 0
                    ? fills == Fills.TARGET_FIRST || (fills == Fills.PAPER && side * (bars.close()[bar] - open) < 0)
                    : touched == side;
            return new Trade(
                    first,
                    bar,
                    side,
                    entry,
                    won ? target : stop,
                    won ? ExitReason.TARGET : ExitReason.STOP,
                    both,
                    both && touched != 0);
        }
        ExitReason reason = last == first + maxHold - 1 ? ExitReason.TIMEOUT : ExitReason.OPEN;
        return new Trade(first, last, side, entry, bars.close()[last], reason, false, false);
    }
}

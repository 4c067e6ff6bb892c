package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import java.util.List;
import java.util.function.IntPredicate;

/** {@link Rules} with nothing left out. */
public record Strategy(
        Rules.Protocol protocol,
        List<Double> ratios,
        int maxHold,
        Fills fills,
        double costBps,
        double slippageBps,
        boolean overlap,
        double threshold,
        boolean longOnly,
        int signalStride) {

    /** What entering and leaving cost together, as a fraction of the position. */
    public double roundTripCost() {
        return 2 * (costBps + slippageBps) / 1e4;
    }

    /** Whether overlapping trades divide the symbol's capital. The reports let each use all of it. */
    boolean sharesCapital() {
        return overlap && protocol != Rules.Protocol.PAPER;
    }

    public boolean takes(double move) {
        return (longOnly ? move : Math.abs(move)) > threshold;
    }

    /** The bars at whose close a model is asked: intraday, counted back from the session's close. */
    public IntPredicate signalBars(Bars bars) {
        if (!bars.interval().isIntraday()) {
            return bar -> bar % signalStride == 0;
        }
        ExchangeCalendar.Session[] sessions = ExchangeCalendar.sessions(bars);
        int seconds = bars.interval().seconds();
        return bar -> Math.floorDiv(sessions[bar].close() - bars.time()[bar] - 1, seconds) % signalStride == 0;
    }
}

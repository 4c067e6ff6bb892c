package io.barcast.strategy;

import io.barcast.backtest.ExitReason;
import io.barcast.backtest.NightlySignal;
import io.barcast.support.Labelled;
import org.jspecify.annotations.Nullable;

/**
 * A forecast in a model's live record, and what came of it.
 *
 * @param model the version that made it
 * @param actual what its last step forecast, on the scale of its own close; null until that has happened
 * @param late whether it was made too late to be traded
 * @param strategy the one whose book trades it, if any
 * @param trade null until the paper trade has begun
 */
public record NightlyForecast(
        String model,
        long job,
        NightlySignal forecast,
        @Nullable Double actual,
        boolean late,
        @Nullable String strategy,
        TradeState tradeState,
        @Nullable PaperTrade trade) {
    /** How far its paper trade has come. */
    public enum TradeState implements Labelled {
        /** There was no signal, or no strategy trades it. */
        NONE,
        /** For the next bar. */
        WAITING,
        OPEN,
        CLOSED,
        /** An earlier position was still open, or the order could not fill. */
        SKIPPED
    }

    /** Times are bars' stamps. An open trade is marked at the last close. */
    public record PaperTrade(
            String entryTime, String exitTime, double entry, double exit, ExitReason reason, double netReturn) {}
}

package io.barcast.backtest;

import org.jspecify.annotations.Nullable;

/** Counts closed trades. */
final class Tally {
    private final double cost;
    private int trades;
    private int wins;
    private int netWins;
    private int ambiguous;
    private int settled;
    private double gross;

    Tally(double cost) {
        this.cost = cost;
    }

    void add(Trade trade) {
        trades++;
        wins += trade.grossReturn() > 0 ? 1 : 0;
        netWins += trade.grossReturn() > cost ? 1 : 0;
        ambiguous += trade.ambiguous() ? 1 : 0;
        settled += trade.settled() ? 1 : 0;
        gross += trade.grossReturn();
    }

    int trades() {
        return trades;
    }

    @Nullable
    Double winRate() {
        return mean(wins);
    }

    @Nullable
    Double netWinRate() {
        return mean(netWins);
    }

    @Nullable
    Double ambiguousShare() {
        return mean(ambiguous);
    }

    @Nullable
    Double settledShare() {
        return mean(settled);
    }

    @Nullable
    Double breakEvenCostBps() {
        return mean(1e4 * gross / 2);
    }

    BacktestReport.Side side() {
        return new BacktestReport.Side(trades, winRate(), mean(gross - cost * trades));
    }

    private @Nullable Double mean(double total) {
        return trades == 0 ? null : total / trades;
    }
}

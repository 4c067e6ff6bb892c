package io.barcast.backtest;

import io.barcast.market.Bars;
import java.util.Arrays;
import java.util.List;

/**
 * One symbol's part of the capital, which starts at 1 and compounds alone.
 *
 * @param cost of a round trip, charged from the entry bar on
 * @param shared whether each bar's capital is divided evenly among the trades open in it; if not, each uses all of it
 * @param mostAtStake what is above this stays in cash
 */
record Account(double cost, boolean shared, double mostAtStake) {
    /** A short can lose more than its capital. The account is then as good as empty, but never negative. */
    private static final double RUIN = 1e-9;

    /** Hears each change in the account's value, and the bar in which it is booked. */
    interface Changes {
        void add(int bar, double change);
    }

    Account atCost(double other) {
        return new Account(other, shared, mostAtStake);
    }

    double finalValue(Bars bars, List<Trade> trades) {
        return replay(bars, trades, (bar, change) -> {});
    }

    /** Returns the final value. Unless capital is shared, a trade is booked whole when it ends. */
    double replay(Bars bars, List<Trade> trades, Changes changes) {
        double value = 1;
        if (shared) {
            double[] values = values(bars, trades);
            for (int bar = 0; bar < values.length; value = values[bar++]) {
                changes.add(bar, values[bar] - value);
            }
            return value;
        }
        for (Trade trade : trades) {
            double after = value * worth(trade, trade.exit(), staked(value));
            changes.add(trade.exitBar(), after - value);
            value = after;
        }
        return value;
    }

    /** The value at each bar's close. */
    double[] values(Bars bars, List<Trade> trades) {
        double[] growth = new double[bars.size()];
        Arrays.fill(growth, 1);
        int[] open = shared ? openTrades(bars, trades) : new int[0];
        double value = 1;
        for (Trade trade : trades) {
            double share = shared ? 1 : staked(value);
            double before = 1;
            for (int bar = trade.entryBar(); bar <= trade.exitBar(); bar++) {
                double now = worth(trade, bar == trade.exitBar() ? trade.exit() : bars.close()[bar], share);
                growth[bar] = shared ? growth[bar] + (now / before - 1) / open[bar] : growth[bar] * now / before;
                before = now;
            }
            value *= before;
        }
        value = 1;
        for (int bar = 0; bar < growth.length; bar++) {
            value *= shared ? 1 + staked(value) * (growth[bar] - 1) : growth[bar];
            growth[bar] = value;
        }
        return growth;
    }

    /** How many trades are open at some moment of each bar. */
    static int[] openTrades(Bars bars, List<Trade> trades) {
        int[] open = new int[bars.size()];
        for (Trade trade : trades) {
            for (int bar = trade.entryBar(); bar <= trade.exitBar(); bar++) {
                open[bar]++;
            }
        }
        return open;
    }

    private double staked(double value) {
        return value <= mostAtStake ? 1 : mostAtStake / value;
    }

    private double worth(Trade trade, double price, double share) {
        return Math.max(1 + share * (trade.returnAt(price) - cost), RUIN);
    }
}

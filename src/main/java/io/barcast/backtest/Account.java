package io.barcast.backtest;

import io.barcast.market.Bars;
import java.util.Arrays;
import java.util.List;

/**
 * One symbol's part of the capital, which starts at 1 and compounds alone.
 *
 * @param cost of a round trip, charged from the entry bar on
 * @param shared whether each bar's capital is divided evenly among the trades open in it; if not, each uses all of it
 */
record Account(double cost, boolean shared) {
    /** A short can lose more than its capital. The account is then as good as empty, but never negative. */
    private static final double RUIN = 1e-9;

    double finalValue(Bars bars, List<Trade> trades) {
        if (shared) {
            return values(bars, trades)[bars.size() - 1];
        }
        double value = 1;
        for (Trade trade : trades) {
            value *= worth(trade, trade.exit());
        }
        return value;
    }

    /** The value at each bar's close. */
    double[] values(Bars bars, List<Trade> trades) {
        double[] growth = new double[bars.size()];
        Arrays.fill(growth, 1);
        int[] open = shared ? openTrades(bars, trades) : new int[0];
        for (Trade trade : trades) {
            double before = 1;
            for (int bar = trade.entryBar(); bar <= trade.exitBar(); bar++) {
                double now = worth(trade, bar == trade.exitBar() ? trade.exit() : bars.close()[bar]);
                growth[bar] = shared ? growth[bar] + (now / before - 1) / open[bar] : growth[bar] * now / before;
                before = now;
            }
        }
        for (int bar = 1; bar < growth.length; bar++) {
            growth[bar] *= growth[bar - 1];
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

    private double worth(Trade trade, double price) {
        return Math.max(1 + trade.returnAt(price) - cost, RUIN);
    }
}

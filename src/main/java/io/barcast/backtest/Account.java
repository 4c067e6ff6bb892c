package io.barcast.backtest;

import java.util.Arrays;
import java.util.List;

/**
 * One symbol's part of the capital, which starts at 1 and compounds alone. A short can lose more than all of it. The debt
 * then counts against the other parts, and the symbol is traded no more.
 *
 * @param cost of a round trip, charged from the entry bar on
 * @param mostAtStake what is above this stays in cash
 */
record Account(double cost, Sharing sharing, double mostAtStake) {
    /** A product of returns has no meaning once a factor is negative, so the papers' sums stop at next to nothing. */
    private static final double RUIN = 1e-9;

    /** How trades that are open together use the capital. */
    enum Sharing {
        /** They never are. */
        NONE,
        /** Each bar's capital is divided evenly among the trades that are open in it. */
        EVEN,
        /** Each uses all of it, and their returns are multiplied, as in the papers. */
        BORROWED
    }

    /** Hears each change in the account's value, and the bar in which it is booked. */
    interface Changes {
        void add(int bar, double change);
    }

    /**
     * @param values at each bar's close
     * @param stakes what each trade last held, valued at its entry; 0 if there was nothing left to make it with
     */
    record Statement(double[] values, double[] stakes) {}

    Account atCost(double other) {
        return new Account(other, sharing, mostAtStake);
    }

    /** What may be put into trades when the account is worth this much. */
    double available(double value) {
        return value <= 0 ? 0 : value < mostAtStake ? value : mostAtStake;
    }

    /** The value after a trade that had the account to itself. */
    double after(double value, double weight, double grossReturn) {
        double after = value + available(value) * weight * (grossReturn - cost);
        return sharing == Sharing.BORROWED ? Math.max(after, value * RUIN) : after;
    }

    double finalValue(double[] close, TradeColumns trades) {
        return replay(close, trades, (bar, change) -> {});
    }

    /** Returns the final value. A trade that has the account to itself is booked whole when it ends. */
    double replay(double[] close, TradeColumns trades, Changes changes) {
        var division = sharing == Sharing.EVEN ? new Division(this, close, trades, null) : null;
        double value = 1;
        for (int trade = 0; trade < trades.size(); ) {
            if (division != null && isResized(trades, trade)) {
                value = division.run(trade, value, changes);
                trade = division.next();
            } else {
                double after = after(value, trades.weight(trade), trades.grossReturn(trade));
                changes.add(trades.exitBar(trade++), after - value);
                value = after;
            }
        }
        return value;
    }

    Statement statement(double[] close, TradeColumns trades) {
        return switch (sharing) {
            case NONE -> inTurn(close, trades);
            case EVEN -> divided(close, trades);
            case BORROWED -> multiplied(close, trades);
        };
    }

    /** Whether a trade that opens alone is joined by another, or held to the cap bar by bar. */
    private boolean isResized(TradeColumns trades, int trade) {
        return mostAtStake < Double.POSITIVE_INFINITY
                || (trade + 1 < trades.size() && trades.entryBar(trade + 1) <= trades.exitBar(trade));
    }

    private Statement inTurn(double[] close, TradeColumns trades) {
        var statement = new Statement(new double[close.length], new double[trades.size()]);
        double value = 1;
        int bar = 0;
        for (int trade = 0; trade < trades.size(); trade++) {
            statement.stakes[trade] = available(value) * trades.weight(trade);
            Arrays.fill(statement.values, bar, trades.entryBar(trade), value);
            for (bar = trades.entryBar(trade); bar <= trades.exitBar(trade); bar++) {
                statement.values[bar] = after(value, trades.weight(trade), trades.returnBy(trade, bar, close));
            }
            value = statement.values[trades.exitBar(trade)];
        }
        Arrays.fill(statement.values, bar, close.length, value);
        return statement;
    }

    private Statement divided(double[] close, TradeColumns trades) {
        double[] values = new double[close.length];
        double[] stakes = new double[trades.size()];
        var division = new Division(this, close, trades, stakes);
        for (double value = 1; division.next() < trades.size(); ) {
            value = division.run(division.next(), value, (bar, change) -> values[bar] = change);
        }
        Arrays.setAll(values, bar -> (bar == 0 ? 1 : values[bar - 1]) + values[bar]);

        return new Statement(values, stakes);
    }

    private Statement multiplied(double[] close, TradeColumns trades) {
        double[] values = new double[close.length];
        double[] stakes = new double[trades.size()];
        Arrays.fill(values, 1);
        for (int trade = 0; trade < trades.size(); trade++) {
            double before = 1;
            for (int bar = trades.entryBar(trade); bar <= trades.exitBar(trade); bar++) {
                double now = after(1, trades.weight(trade), trades.returnBy(trade, bar, close));
                values[bar] *= now / before;
                before = now;
            }
        }
        for (int bar = 1; bar < values.length; bar++) {
            values[bar] *= values[bar - 1];
        }
        Arrays.setAll(stakes, trade -> values[trades.entryBar(trade) - 1] * trades.weight(trade));
        return new Statement(values, stakes);
    }

    /** How many trades are open at some moment of each bar. */
    static int[] openTrades(int bars, List<Trade> trades) {
        int[] open = new int[bars];
        for (Trade trade : trades) {
            for (int bar = trade.entryBar(); bar <= trade.exitBar(); bar++) {
                open[bar]++;
            }
        }
        return open;
    }
}

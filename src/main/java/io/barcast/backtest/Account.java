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
        var division = sharing == Sharing.EVEN ? new Division(close, trades) : null;
        double value = 1;
        for (int trade = 0; trade < trades.size(); ) {
            if (division != null && isResized(trades, trade)) {
                value = division.run(trade, value, changes);
                trade = division.next;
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
        var division = new Division(close, trades);
        for (double value = 1; division.next < trades.size(); ) {
            value = division.run(division.next, value, (bar, change) -> values[bar] = change);
        }
        Arrays.setAll(values, bar -> (bar == 0 ? 1 : values[bar - 1]) + values[bar]);
        Arrays.setAll(stakes, trade -> division.units[trade] * trades.weight(trade));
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

    /**
     * Divides the capital among the open trades anew in each bar. Each trade is like a fund whose unit starts at 1. One that
     * has fallen to nothing cannot be resized, so its units are kept.
     */
    private final class Division {
        private final double[] close;
        private final TradeColumns trades;
        private final double[] worth;
        private final double[] units;
        private final int[] open;

        /** The first trade that has not entered yet. */
        private int next;

        Division(double[] close, TradeColumns trades) {
            this.close = close;
            this.trades = trades;
            worth = new double[trades.size()];
            units = new double[trades.size()];
            open = new int[trades.size()];
        }

        /** Goes from a trade's entry until no trade is open, and returns the account's value then. */
        double run(int first, double start, Changes changes) {
            double value = start;
            int count = 0;
            int bar = trades.entryBar(first);
            next = first;
            do {
                for (; next < trades.size() && trades.entryBar(next) == bar; next++) {
                    if (value > 0) {
                        worth[next] = 1;
                        open[count++] = next;
                    }
                }
                double available = available(value);
                double change = 0;
                int kept = 0;
                for (int k = 0; k < count; k++) {
                    int trade = open[k];
                    if (worth[trade] > 0 && available > 0) {
                        units[trade] = available * (1 / (count * worth[trade]));
                    }
                    double now = 1 + trades.weight(trade) * (trades.returnBy(trade, bar, close) - cost);
                    change += units[trade] * (now - worth[trade]);
                    worth[trade] = now;
                    open[kept] = trade;
                    kept += bar < trades.exitBar(trade) ? 1 : 0;
                }
                count = kept;
                value += change;
                changes.add(bar++, change);
            } while (count > 0);
            return value;
        }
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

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

    double finalValue(double[] close, List<Trade> trades) {
        return replay(close, trades, (bar, change) -> {});
    }

    /** Returns the final value. Unless capital is divided, a trade is booked whole when it ends. */
    double replay(double[] close, List<Trade> trades, Changes changes) {
        double value = 1;
        if (sharing == Sharing.EVEN) {
            double[] values = divided(close, trades).values();
            for (int bar = 0; bar < values.length; value = values[bar++]) {
                changes.add(bar, values[bar] - value);
            }
            return value;
        }
        for (Trade trade : trades) {
            double after = after(value, trade.weight(), trade.grossReturn());
            changes.add(trade.exitBar(), after - value);
            value = after;
        }
        return value;
    }

    Statement statement(double[] close, List<Trade> trades) {
        return switch (sharing) {
            case NONE -> inTurn(close, trades);
            case EVEN -> divided(close, trades);
            case BORROWED -> multiplied(close, trades);
        };
    }

    private Statement inTurn(double[] close, List<Trade> trades) {
        var statement = new Statement(new double[close.length], new double[trades.size()]);
        double value = 1;
        int bar = 0;
        for (int i = 0; i < trades.size(); i++) {
            Trade trade = trades.get(i);
            statement.stakes[i] = available(value) * trade.weight();
            Arrays.fill(statement.values, bar, trade.entryBar(), value);
            for (bar = trade.entryBar(); bar <= trade.exitBar(); bar++) {
                statement.values[bar] = after(value, trade.weight(), trade.returnBy(bar, close));
            }
            value = statement.values[trade.exitBar()];
        }
        Arrays.fill(statement.values, bar, close.length, value);
        return statement;
    }

    /** Each trade is like a fund that starts at 1. One that has fallen to nothing cannot be resized, and keeps its shares. */
    private Statement divided(double[] close, List<Trade> trades) {
        var statement = new Statement(new double[close.length], new double[trades.size()]);
        double[] worth = new double[trades.size()];
        int[] open = new int[trades.size()];
        double value = 1;
        for (int bar = 0, next = 0, count = 0; bar < close.length; bar++) {
            for (; next < trades.size() && trades.get(next).entryBar() == bar; next++) {
                if (value > 0) {
                    worth[next] = 1;
                    open[count++] = next;
                }
            }
            double each = available(value) / Math.max(count, 1);
            int kept = 0;
            for (int k = 0; k < count; k++) {
                int i = open[k];
                Trade trade = trades.get(i);
                if (worth[i] > 0 && each > 0) {
                    statement.stakes[i] = each * trade.weight() / worth[i];
                }
                double now = 1 + trade.weight() * (trade.returnBy(bar, close) - cost);
                value += statement.stakes[i] / trade.weight() * (now - worth[i]);
                worth[i] = now;
                if (bar < trade.exitBar()) {
                    open[kept++] = i;
                }
            }
            count = kept;
            statement.values[bar] = value;
        }
        return statement;
    }

    private Statement multiplied(double[] close, List<Trade> trades) {
        double[] values = new double[close.length];
        Arrays.fill(values, 1);
        for (Trade trade : trades) {
            double before = 1;
            for (int bar = trade.entryBar(); bar <= trade.exitBar(); bar++) {
                double now = after(1, trade.weight(), trade.returnBy(bar, close));
                values[bar] *= now / before;
                before = now;
            }
        }
        for (int bar = 1; bar < values.length; bar++) {
            values[bar] *= values[bar - 1];
        }
        return new Statement(
                values,
                trades.stream()
                        .mapToDouble(trade -> values[trade.entryBar() - 1] * trade.weight())
                        .toArray());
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

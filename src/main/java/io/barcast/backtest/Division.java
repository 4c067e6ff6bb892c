package io.barcast.backtest;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Divides one symbol's capital evenly among its open trades, anew in each bar. Each trade is like a fund whose unit starts
 * at 1. Once a fund or the account has fallen to nothing, its last value above zero sizes what is still held.
 */
final class Division {
    private final Account account;
    private final double[] close;
    private final TradeColumns trades;
    private final double @Nullable [] stakes;

    /** By bar from {@link #start}: the sum of the open funds' returns, their number, and what each was given. */
    private double[] returns = new double[0];

    private int[] open = new int[0];
    private double[] given = new double[0];
    private int start;
    private int next;

    /** {@code stakes} is filled as in {@link Account.Statement}. */
    Division(Account account, double[] close, TradeColumns trades, double @Nullable [] stakes) {
        this.account = account;
        this.close = close;
        this.trades = trades;
        this.stakes = stakes;
    }

    /** The first trade that the last {@link #run} did not reach. */
    int next() {
        return next;
    }

    /** Goes from a trade's entry until no trade is open, and returns the account's value then. */
    double run(int first, double before, Account.Changes changes) {
        start = trades.entryBar(first);
        int end = start;
        for (next = first; next < trades.size() && trades.entryBar(next) <= end; next++) {
            end = Math.max(end, trades.exitBar(next));
            makeRoom(end - start + 1);
            count(next, 1);
        }
        double value = before;
        double available = 0;
        for (int bar = start, entering = first; bar <= end; bar++) {
            if (value > 0) {
                available = account.available(value);
            } else {
                entering = withdraw(entering, bar);
            }
            int at = bar - start;
            given[at] = available * (1.0 / Math.max(open[at], 1));
            double change = given[at] * returns[at];
            returns[at] = 0;
            open[at] = 0;
            value += change;
            changes.add(bar, change);
        }
        for (int trade = first; stakes != null && trade < next; trade++) {
            stakes[trade] *= given[trades.exitBar(trade) - start];
        }
        return value;
    }

    /** Takes back the trades that would enter in a bar with nothing to enter with, and returns the first later one. */
    private int withdraw(int from, int bar) {
        int trade = from;
        for (; trade < next && trades.entryBar(trade) <= bar; trade++) {
            if (trades.entryBar(trade) == bar) {
                count(trade, -1);
            }
        }
        return trade;
    }

    /** Adds a trade to each of its bars, or with a sign of -1 takes it out again. */
    private void count(int trade, int sign) {
        double weight = trades.weight(trade);
        double shares = weight * trades.side(trade) / trades.entry(trade);
        double cash = 1 - weight * (trades.side(trade) + account.cost());
        int last = trades.exitBar(trade);
        double worth = 1;
        double base = 1;
        for (int bar = trades.entryBar(trade); bar < last; bar++) {
            double now = cash + shares * close[bar];
            returns[bar - start] += sign * (now - worth) / base;
            open[bar - start] += sign;
            worth = now;
            base = now > 0 ? now : base;
        }
        returns[last - start] += sign * (cash + shares * trades.exit(trade) - worth) / base;
        open[last - start] += sign;
        if (stakes != null) {
            stakes[trade] = sign > 0 ? weight / base : 0;
        }
    }

    private void makeRoom(int bars) {
        if (bars > open.length) {
            returns = Arrays.copyOf(returns, 2 * bars);
            open = Arrays.copyOf(open, 2 * bars);
            given = new double[2 * bars];
        }
    }
}

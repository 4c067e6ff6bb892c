package io.barcast.backtest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * One run of a portfolio through its rankings. Amounts are multiples of the starting capital, and shares are negative for
 * a short. Orders are sized in shares at a rebalance's close, and filled at the next open at which their symbol trades.
 */
final class PortfolioAccount {
    /** An order for less than this amount is rounding error. */
    private static final double DUST = 1e-13;

    /** What the account has, wants and has done in one symbol. */
    static final class Holding {
        final Panel.Column column;
        final List<Trade> closed = new ArrayList<>();
        double shares;
        double wanted;

        /** The money that it has brought in, after costs. */
        double proceeds;

        /** Of the last order. */
        int orderStep;

        double orderWeight;

        /** Of the open trade. */
        int signalStep;

        int entryStep;
        double weight;

        private Holding(Panel.Column column) {
            this.column = column;
        }

        int side() {
            return shares > 0 ? 1 : -1;
        }

        double value(int step) {
            return shares == 0 ? 0 : shares * column.close()[step];
        }

        Trade trade(int exitStep, double exit, ExitReason reason) {
            return new Trade(
                    signalStep,
                    entryStep,
                    exitStep,
                    side(),
                    column.open()[entryStep],
                    exit,
                    0,
                    weight,
                    reason,
                    /* ambiguous= */ false,
                    /* settled= */ false);
        }
    }

    private final Panel panel;
    private final Portfolio portfolio;
    private final double cost;
    private final double largest;
    private final List<Holding> holdings;

    /** The symbols that are held or wanted, and those with an order that is not filled yet. */
    private final BitSet active = new BitSet();

    private final BitSet ordered = new BitSet();

    private final double[] equity;
    private double cash = 1;
    private double equityAtRebalance = 1;
    private double traded;
    private double turnover;
    private double exposure;

    /** {@code cost} is a fraction of each fill. */
    PortfolioAccount(Panel panel, List<Ranking> rankings, TradingRules rules, double cost) {
        this.panel = panel;
        this.cost = cost;
        portfolio = requireNonNull(rules.portfolio());
        largest = requireNonNullElse(rules.riskRules().maxWeight(), Double.POSITIVE_INFINITY);
        holdings = panel.columns().stream().map(Holding::new).toList();
        equity = new double[panel.days()];
        int[] dayStarts = panel.dayStarts();
        for (int day = 0, step = 0, next = 0; day < equity.length; day++) {
            for (; step < dayStarts[day + 1]; step++) {
                fill(step);
                if (next < rankings.size() && rankings.get(next).step() == step) {
                    rebalance(rankings.get(next++));
                }
            }
            mark(day, step - 1);
        }
    }

    /** In the order of the panel's columns. */
    List<Holding> holdings() {
        return holdings;
    }

    /** Equity at the end of some days, as {@link Panel#daysOf} gives them. */
    double[] curve(int[] days) {
        return Arrays.stream(days).mapToDouble(day -> day < 0 ? 1 : equity[day]).toArray();
    }

    double netReturn() {
        return equity.length == 0 ? 0 : equity[equity.length - 1] - 1;
    }

    /** The amount of all fills, bought or sold. */
    double traded() {
        return traded;
    }

    /** Half of what was bought and sold, each as a share of the equity at its rebalance. Replacing everything is 1. */
    double turnover() {
        return turnover;
    }

    /** The mean share of equity in positions at a day's end, shorts counted like longs. */
    double exposure() {
        return exposure / Math.max(equity.length, 1);
    }

    private void fill(int step) {
        for (int symbol = ordered.nextSetBit(0); symbol >= 0; symbol = ordered.nextSetBit(symbol + 1)) {
            Holding holding = holdings.get(symbol);
            if (!holding.column.trades(step)) {
                continue;
            }
            double price = holding.column.open()[step];
            double amount = (holding.wanted - holding.shares) * price;
            double paid = amount + cost * Math.abs(amount);
            cash -= paid;
            holding.proceeds -= paid;
            traded += Math.abs(amount);
            turnover += Math.abs(amount) / equityAtRebalance / 2;
            if (Math.signum(holding.wanted) != Math.signum(holding.shares)) {
                if (holding.shares != 0) {
                    holding.closed.add(holding.trade(step, price, ExitReason.REBALANCE));
                }
                holding.signalStep = holding.orderStep;
                holding.entryStep = step;
                holding.weight = holding.orderWeight;
            }
            holding.shares = holding.wanted;
            ordered.clear(symbol);
            active.set(symbol, holding.shares != 0);
        }
    }

    /** Replaces every order. Money in a position that cannot be sold now is not spent a second time. */
    private void rebalance(Ranking ranking) {
        int step = ranking.step();
        double value = cash;
        double frozen = 0;
        for (int symbol = active.nextSetBit(0); symbol >= 0; symbol = active.nextSetBit(symbol + 1)) {
            Holding holding = holdings.get(symbol);
            value += holding.value(step);
            frozen += holding.column.trades(step) ? 0 : Math.abs(holding.value(step));
            holding.wanted = 0;
        }
        equityAtRebalance = value > 0 ? value : equityAtRebalance;
        if (value > frozen) {
            // With too few symbols, both sides go short of their places alike, and no symbol is on both.
            int ranked = ranking.pick(panel.columns(), 1, portfolio.places()).length;
            int longs = (int) Math.round((double) ranked * portfolio.longs() / portfolio.places());
            double place = (value - frozen) / portfolio.places();
            want(ranking, 1, longs, place);
            want(ranking, -1, ranked - longs, place);
        }
        for (int symbol = active.nextSetBit(0); symbol >= 0; symbol = active.nextSetBit(symbol + 1)) {
            Holding holding = holdings.get(symbol);
            if (holding.wanted != 0
                    && Math.abs(holding.wanted - holding.shares)
                                    * holding.column.close()[step]
                            < DUST) {
                holding.wanted = holding.shares;
            }
            ordered.set(symbol, holding.wanted != holding.shares);
            active.set(symbol, holding.wanted != 0 || holding.shares != 0);
        }
    }

    /** Fills one side's places, each of which is worth {@code place} when weights are equal. */
    private void want(Ranking ranking, int side, int count, double place) {
        int step = ranking.step();
        int[] picks = ranking.pick(panel.columns(), side, count);
        double[] sizes = sizes(picks, step);
        for (int i = 0; i < picks.length; i++) {
            Holding holding = holdings.get(picks[i]);
            double amount = Math.min(place * sizes[i], largest);
            double shares = amount / holding.column.close()[step];
            if (ranking.gated().get(picks[i])) {
                shares = Math.min(shares, Math.max(side * holding.shares, 0));
            }
            holding.wanted = side * shares;
            holding.orderStep = step;
            holding.orderWeight = amount / equityAtRebalance;
            active.set(picks[i]);
        }
    }

    /** In places, so their mean is 1. A symbol whose volatility is not known takes exactly one. */
    private double[] sizes(int[] picks, int step) {
        double[] sizes = new double[picks.length];
        double sum = 0;
        int known = 0;
        for (int i = 0; i < picks.length && portfolio.weights() == Portfolio.Weights.INVERSE_VOLATILITY; i++) {
            double volatility = holdings.get(picks[i]).column.volatility(step);
            if (volatility > 0) {
                sizes[i] = 1 / volatility;
                sum += sizes[i];
                known++;
            }
        }
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = sizes[i] > 0 ? sizes[i] * known / sum : 1;
        }
        return sizes;
    }

    private void mark(int day, int step) {
        double value = cash;
        double gross = 0;
        for (int symbol = active.nextSetBit(0); symbol >= 0; symbol = active.nextSetBit(symbol + 1)) {
            double held = holdings.get(symbol).value(step);
            value += held;
            gross += Math.abs(held);
        }
        equity[day] = value;
        exposure += value > 0 ? gross / value : 0;
    }
}

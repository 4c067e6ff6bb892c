package io.barcast.backtest;

import static java.util.Objects.requireNonNull;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The books of one ratio, kept across symbols. */
final class Ledger {
    private static final List<Double> COSTS_BPS = List.of(0.0, 1.0, 2.0, 5.0, 10.0, 20.0);

    private final Brackets brackets;
    private final Account account;
    private final DailyEquity equity;
    private final Tally all;
    private final Tally longs;
    private final Tally shorts;
    private int symbols;
    private int openTrades;
    private int peakLeverage;
    private long bars;
    private long barsHeld;
    private final double[] valueByCost = new double[COSTS_BPS.size()];
    private final Map<Integer, Double> alternativeValues = new HashMap<>();
    private double stopFirstValue;
    private double targetFirstValue;

    Ledger(Brackets brackets, Account account, DateRange range) {
        this.brackets = brackets;
        this.account = account;
        equity = new DailyEquity(range);
        all = new Tally(account.cost());
        longs = new Tally(account.cost());
        shorts = new Tally(account.cost());
    }

    SymbolTrades add(Tape tape, int[] dayStarts) {
        Bars prices = tape.bars();
        List<Trade> trades = brackets.trades(tape);
        for (Trade trade : trades) {
            if (trade.reason() == ExitReason.OPEN) {
                openTrades++;
            } else {
                all.add(trade);
                (trade.side() > 0 ? longs : shorts).add(trade);
            }
        }
        for (int open : Account.openTrades(prices, trades)) {
            barsHeld += Math.min(open, 1);
            peakLeverage = Math.max(peakLeverage, account.shared() ? Math.min(open, 1) : open);
        }
        double[] values = account.values(prices, trades);
        equity.add(prices, dayStarts, bar -> values[bar]);
        symbols++;
        bars += prices.size();
        Arrays.setAll(
                valueByCost,
                i -> valueByCost[i] + account.atCost(2 * COSTS_BPS.get(i) / 1e4).finalValue(prices, trades));
        var unsettled = new Tape(prices, tape.signals());
        stopFirstValue +=
                account.finalValue(prices, brackets.with(Fills.STOP_FIRST).trades(unsettled));
        targetFirstValue +=
                account.finalValue(prices, brackets.with(Fills.TARGET_FIRST).trades(unsettled));
        return new SymbolTrades(
                prices.symbol(), brackets.ratio(), prices.time(), trades, values[values.length - 1] - 1);
    }

    void addAlternative(int index, Tape tape) {
        alternativeValues.merge(index, account.finalValue(tape.bars(), brackets.trades(tape)), Double::sum);
    }

    double alternativeReturn(int index) {
        return requireNonNull(alternativeValues.get(index)) / symbols - 1;
    }

    Returns returns() {
        return new Returns(equity.values());
    }

    int closedTrades() {
        return all.trades();
    }

    BacktestReport.Row row(
            @Nullable Verdict verdict,
            BacktestReport.Band interval,
            BacktestReport.Control control,
            double weeks,
            int periodsPerYear) {
        Returns returns = returns();
        return new BacktestReport.Row(
                brackets.ratio(),
                verdict,
                all.trades(),
                openTrades,
                all.winRate(),
                all.netWinRate(),
                valueByCost[0] / symbols - 1,
                returns.total(),
                interval,
                Math.expm1(Math.log1p(returns.total()) / weeks),
                returns.sharpe(periodsPerYear),
                returns.drawdown(),
                (double) barsHeld / bars,
                peakLeverage,
                all.breakEvenCostBps(),
                longs.side(),
                shorts.side(),
                new BacktestReport.Ambiguity(
                        all.ambiguousShare(),
                        all.settledShare(),
                        stopFirstValue / symbols - 1,
                        targetFirstValue / symbols - 1),
                control,
                IntStream.range(0, valueByCost.length)
                        .mapToObj(i -> new BacktestReport.CostPoint(COSTS_BPS.get(i), valueByCost[i] / symbols - 1))
                        .toList());
    }
}

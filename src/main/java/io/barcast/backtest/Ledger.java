package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The books of one ratio, kept across symbols. */
final class Ledger {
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
    private double grossValue;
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

    SymbolTrades add(Bars prices, int[] dayStarts, Signals signals) {
        List<Trade> trades = brackets.trades(prices, signals);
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
        grossValue += new Account(0, account.shared()).finalValue(prices, trades);
        stopFirstValue +=
                account.finalValue(prices, brackets.with(Fills.STOP_FIRST).trades(prices, signals));
        targetFirstValue +=
                account.finalValue(prices, brackets.with(Fills.TARGET_FIRST).trades(prices, signals));
        return new SymbolTrades(
                prices.symbol(), brackets.ratio(), prices.time(), trades, values[values.length - 1] - 1);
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
                grossValue / symbols - 1,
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
                        all.ambiguousShare(), stopFirstValue / symbols - 1, targetFirstValue / symbols - 1),
                control);
    }
}

package io.barcast.backtest;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The books of one ratio, kept across symbols. */
final class Ledger implements Judge.Result {
    static final List<Double> COSTS_BPS = List.of(0.0, 1.0, 2.0, 5.0, 10.0, 20.0);

    private final Brackets brackets;
    private final Account account;
    private final BracketTrader trader;
    private final int parts;
    private final Tally all;
    private final Tally longs;
    private final Tally shorts;

    private int openTrades;
    private int peakLeverage;
    private long bars;
    private long barsHeld;
    private final double[] gainByCost = new double[COSTS_BPS.size()];
    private final Map<Integer, Double> alternativeGains = new HashMap<>();
    private double stopFirstGain;
    private double targetFirstGain;

    Ledger(Engine engine, Brackets brackets) {
        this.brackets = brackets;
        account = engine.account();
        parts = engine.parts();
        trader = new BracketTrader(engine, brackets, engine.lastBar());
        all = new Tally(account.cost());
        longs = new Tally(account.cost());
        shorts = new Tally(account.cost());
    }

    SymbolTrades add(Holds holds, Signals signals, int[] dayStarts) {
        double[] close = holds.prices().close();
        TradeColumns wanted = brackets.trades(holds, signals);
        SymbolTrades traded = trader.enter(holds.prices().bars(), dayStarts, wanted, account.statement(close, wanted));
        List<Trade> trades = traded.trades();
        for (Trade trade : trades) {
            if (trade.reason() == ExitReason.OPEN) {
                openTrades++;
            } else {
                all.add(trade);
                (trade.side() > 0 ? longs : shorts).add(trade);
            }
        }
        for (int open : Account.openTrades(close.length, trades)) {
            barsHeld += Math.min(open, 1);
            peakLeverage = Math.max(peakLeverage, account.sharing() == Account.Sharing.EVEN ? Math.min(open, 1) : open);
        }
        bars += close.length;
        Arrays.setAll(
                gainByCost,
                i -> gainByCost[i] + account.atCost(2 * COSTS_BPS.get(i) / 1e4).finalValue(close, wanted) - 1);
        stopFirstGain += gain(brackets.with(Fills.STOP_FIRST), holds.withoutFinerBars(), signals);
        targetFirstGain += gain(brackets.with(Fills.TARGET_FIRST), holds.withoutFinerBars(), signals);
        return traded;
    }

    void addAlternative(int index, Holds holds, Signals signals) {
        alternativeGains.merge(index, gain(brackets, holds, signals), Double::sum);
    }

    double alternativeReturn(int index) {
        return requireNonNull(alternativeGains.get(index)) / parts;
    }

    private double gain(Brackets rule, Holds holds, Signals signals) {
        return account.finalValue(holds.prices().close(), rule.trades(holds, signals)) - 1;
    }

    @Override
    public Returns returns() {
        return new Returns(trader.book().curve());
    }

    @Override
    public int closedTrades() {
        return all.trades();
    }

    @Override
    public BacktestReport.Row row(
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
                gainByCost[0] / parts,
                returns.total(),
                interval,
                returns.weekly(weeks),
                returns.sharpe(periodsPerYear),
                returns.drawdown(),
                (double) barsHeld / bars,
                peakLeverage,
                all.breakEvenCostBps(),
                longs.side(),
                shorts.side(),
                new BacktestReport.Ambiguity(
                        all.ambiguousShare(), all.settledShare(), stopFirstGain / parts, targetFirstGain / parts),
                control,
                IntStream.range(0, gainByCost.length)
                        .mapToObj(i -> new BacktestReport.CostPoint(COSTS_BPS.get(i), gainByCost[i] / parts))
                        .toList(),
                null);
    }
}

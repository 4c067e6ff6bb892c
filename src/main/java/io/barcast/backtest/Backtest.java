package io.barcast.backtest;

import io.barcast.market.Bars;
import java.util.ArrayList;
import java.util.List;

/** Sweeps the brackets' ratios, with the capital split evenly among symbols. Symbols are added one at a time. */
public final class Backtest implements Backtester {
    private final Engine engine;
    private final Judge judge;
    private final List<Ledger> ledgers;
    private final TradeWarnings warnings;
    private final List<SymbolTrades> trades = new ArrayList<>();

    /** {@code lookBack} is the number of bars that each signal was made from. */
    public Backtest(Engine engine, int lookBack, long seed) {
        this.engine = engine;
        judge = new Judge(engine, lookBack, seed);
        ledgers = engine.rules().brackets().stream()
                .map(rule -> new Ledger(engine, rule))
                .toList();
        warnings = new TradeWarnings(engine);
    }

    @Override
    public void add(Bars bars, FinerBars finer, Screening.Screened signals) {
        trades.addAll(add(new Tape(bars, finer, signals.signals()), signals.alternatives()));
    }

    /** Trades one symbol, which has bars, at each ratio. Of the {@code alternatives} to its signals only the returns are kept. */
    public List<SymbolTrades> add(Tape tape, List<Signals> alternatives) {
        Bars bars = tape.bars();
        int[] dayStarts = bars.dayStarts();
        judge.add(bars, dayStarts, tape.signals().size());
        Holds holds = engine.rules().holds(bars, tape.finer());
        judge.control().add(holds, tape.signals(), dayStarts);
        for (int i = 0; i < alternatives.size(); i++) {
            for (Ledger ledger : ledgers) {
                ledger.addAlternative(i, holds, alternatives.get(i));
            }
        }
        List<SymbolTrades> byRatio = ledgers.parallelStream()
                .map(ledger -> ledger.add(holds, tape.signals(), dayStarts))
                .toList();
        warnings.add(holds.prices(), byRatio);
        return byRatio;
    }

    @Override
    public List<SymbolTrades> trades() {
        return trades;
    }

    @Override
    public List<String> warnings() {
        return warnings.sentences();
    }

    @Override
    public BacktestReport report(boolean inSample) {
        return judge.report(ledgers, engine.rules().maxHold(), inSample);
    }

    @Override
    public EquityCurves equity() {
        return judge.equity(ledgers);
    }

    List<Double> alternativeReturns(int index) {
        return ledgers.stream().map(ledger -> ledger.alternativeReturn(index)).toList();
    }
}

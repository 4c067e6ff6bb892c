package io.barcast.backtest;

import io.barcast.market.Bars;
import java.util.List;

/** A backtest of either way of trading. It is given the symbols one at a time, and then asked for its results. */
public interface Backtester {
    /** {@code lookBack} is the number of bars that each signal was made from. */
    static Backtester of(Engine engine, int lookBack, long seed) {
        return engine.rules().portfolio() == null
                ? new Backtest(engine, lookBack, seed)
                : new PortfolioBacktest(engine, lookBack, seed);
    }

    /** The symbol has at least one bar. */
    void add(Bars bars, FinerBars finer, Screening.Screened signals);

    /** By symbol, and then in the order of the sweep. */
    List<SymbolTrades> trades();

    /** The figures, once at least one symbol is in. An in-sample result gets no verdict. */
    BacktestReport report(boolean inSample);

    EquityCurves equity();

    /** Sentences on what a reader must know about the trades, and would not see in the figures. */
    List<String> warnings();
}

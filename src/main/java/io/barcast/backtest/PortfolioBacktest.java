package io.barcast.backtest;

import static java.util.Objects.requireNonNull;

import io.barcast.market.Bars;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Backtests a ranked portfolio. Its control trades the same rankings on other days. Its sweep has one row. */
final class PortfolioBacktest implements Backtester {
    private final TradingRules rules;
    private final PortfolioTrader trader;
    private final Judge judge;
    private @Nullable PortfolioLedger ledger;

    PortfolioBacktest(Engine engine, int lookBack, long seed) {
        rules = engine.rules();
        requireNonNull(rules.portfolio()).requireFilledBy(engine.parts());
        trader = new PortfolioTrader(engine, engine.lastBar());
        judge = new Judge(engine, lookBack, seed);
    }

    @Override
    public void add(Bars bars, FinerBars finer, Screening.Screened signals) {
        judge.add(bars, bars.dayStarts(), signals.judged().size());
        trader.add(new Engine.Input(bars, finer, signals.judged()));
    }

    @Override
    public List<SymbolTrades> trades() {
        return ledger().book().trades();
    }

    @Override
    public BacktestReport report(boolean inSample) {
        return judge.report(List.of(ledger()), ledger().hold(), inSample);
    }

    @Override
    public EquityCurves equity() {
        return judge.equity(List.of(ledger()));
    }

    @Override
    public List<String> warnings() {
        return ledger().warnings();
    }

    /** Nothing can be traded before every symbol is in, so the first question sets it off. */
    private PortfolioLedger ledger() {
        if (ledger == null) {
            List<Ranking> rankings = trader.rankings();
            ledger = new PortfolioLedger(rules, trader, rankings);
            Panel panel = trader.panel();
            List<LocalDate> dates = ledger.book().dates();
            int[] days = panel.daysOf(dates);
            judge.control()
                    .addPortfolio(
                            dates,
                            shift -> trader.trade(Ranking.shifted(rankings, panel, shift))
                                    .curve(days));
        }
        return ledger;
    }
}

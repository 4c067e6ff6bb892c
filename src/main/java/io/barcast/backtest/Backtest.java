package io.barcast.backtest;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.Seeds;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sweeps the ratios over a portfolio whose capital is split evenly among symbols. Symbols are added one at a time. */
public final class Backtest {

    static final int LEAST_TRADES = 30;
    static final int LEAST_BLOCKS = 20;
    private static final double SIGNIFICANCE = 0.05;

    private final Engine engine;
    private final BarClock clock;
    private final long seed;
    private final int blockDays;
    private final List<Ledger> ledgers;
    private final ShiftControl control;
    private final DailyEquity buyAndHold;
    private final TradeWarnings warnings;
    private int symbols;
    private int signalCount;

    /** {@code lookBack} is the number of bars that each signal was made from. */
    public Backtest(Engine engine, int lookBack, long seed) {
        this.engine = engine;
        this.seed = seed;
        clock = engine.clock();
        DateRange range = engine.range();
        blockDays = clock.sessionsIn(engine.rules().maxHold());
        ledgers = engine.rules().brackets().stream()
                .map(rule -> new Ledger(engine, rule))
                .toList();
        int days = clock.interval() == Interval.WEEK
                ? range.days() / 7
                : clock.calendar().tradingDays(range).size();
        control = new ShiftControl(engine, days, clock.sessionsIn(lookBack), Seeds.stream(seed, "control"));
        buyAndHold = new DailyEquity(range, engine.parts());
        warnings = new TradeWarnings(engine);
    }

    /** Trades one symbol, which has bars, at each ratio. Of the {@code alternatives} to its signals only the returns are kept. */
    public List<SymbolTrades> add(Tape tape, List<Signals> alternatives) {
        Bars bars = tape.bars();
        int[] dayStarts = bars.dayStarts();
        symbols++;
        signalCount += tape.signals().size();
        buyAndHold.add(bars, dayStarts, bar -> bars.close()[bar] / bars.open()[0]);
        Holds holds = engine.rules().holds(bars, tape.finer());
        control.add(holds, tape.signals(), dayStarts);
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

    /** Sentences on positions that could not be left, on debts, and on bars that were passed over. */
    public List<String> warnings() {
        return warnings.sentences();
    }

    /** The figures, once at least one symbol is in. An in-sample result gets no verdict. */
    public BacktestReport report(boolean inSample) {
        List<LocalDate> dates = buyAndHold.dates();
        boolean weekly = clock.interval() == Interval.WEEK;
        double weeks = (ChronoUnit.DAYS.between(dates.get(0), dates.get(dates.size() - 1)) + (weekly ? 7 : 1)) / 7.0;
        int blocks = dates.size() / blockDays;
        List<BacktestReport.Row> sweep = new ArrayList<>();
        for (Ledger ledger : ledgers) {
            BacktestReport.Band band = ledger.returns().interval(blockDays, Seeds.stream(seed, "bootstrap"));
            BacktestReport.Control shifted = control.summary(sweep.size());
            Verdict verdict;
            if (blocks < LEAST_BLOCKS) {
                verdict = Verdict.PERIOD_TOO_SHORT;
            } else if (ledger.closedTrades() < LEAST_TRADES) {
                verdict = Verdict.TOO_FEW_TRADES;
            } else {
                verdict = shifted.pValue() <= SIGNIFICANCE && band.low() > 0 ? Verdict.EDGE : Verdict.NO_EDGE;
            }
            sweep.add(ledger.row(
                    inSample ? null : verdict,
                    band,
                    shifted,
                    weeks,
                    weekly ? 52 : clock.calendar().week().daysAYear()));
        }
        return new BacktestReport(
                symbols,
                signalCount,
                engine.capital(),
                weeks,
                blocks,
                new BacktestReport.Length(dates.size(), LEAST_BLOCKS * blockDays, weekly),
                new Returns(buyAndHold.values()).total(),
                sweep);
    }

    List<Double> alternativeReturns(int index) {
        return ledgers.stream().map(ledger -> ledger.alternativeReturn(index)).toList();
    }

    public EquityCurves equity() {
        return new EquityCurves(
                buyAndHold.dates(),
                buyAndHold.values(),
                ledgers.stream().map(ledger -> ledger.returns().equity()).toList(),
                IntStream.range(0, ledgers.size())
                        .mapToObj(ratio -> control.band(ratio, buyAndHold.dates()))
                        .toList());
    }
}

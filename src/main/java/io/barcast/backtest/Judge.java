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
import org.jspecify.annotations.Nullable;

/** Holds the results of any way of trading against their control and against buying and holding, and gives the verdicts. */
final class Judge {
    static final int LEAST_TRADES = 30;
    static final int LEAST_BLOCKS = 20;
    private static final double SIGNIFICANCE = 0.05;

    /** What becomes one row of the sweep. */
    interface Result {
        Returns returns();

        int closedTrades();

        BacktestReport.Row row(
                @Nullable Verdict verdict,
                BacktestReport.Band interval,
                BacktestReport.Control control,
                double weeks,
                int periodsPerYear);
    }

    private final Engine engine;
    private final BarClock clock;
    private final long seed;
    private final ShiftControl control;
    private final DailyEquity buyAndHold;
    private int symbols;
    private int signalCount;

    Judge(Engine engine, int lookBack, long seed) {
        this.engine = engine;
        this.seed = seed;
        clock = engine.clock();
        DateRange range = engine.range();
        int days = clock.interval() == Interval.WEEK
                ? range.days() / 7
                : clock.calendar().tradingDays(range).size();
        control = new ShiftControl(engine, days, clock.sessionsIn(lookBack), Seeds.stream(seed, "control"));
        buyAndHold = new DailyEquity(range, engine.parts());
    }

    ShiftControl control() {
        return control;
    }

    /** {@code dayStarts} is from {@link Bars#dayStarts}. */
    void add(Bars bars, int[] dayStarts, int signals) {
        symbols++;
        signalCount += signals;
        buyAndHold.add(bars, dayStarts, bar -> bars.close()[bar] / bars.open()[0]);
    }

    /** {@code hold} is the number of bars over which one decision is held. */
    BacktestReport report(List<? extends Result> results, int hold, boolean inSample) {
        List<LocalDate> dates = buyAndHold.dates();
        boolean weekly = clock.interval() == Interval.WEEK;
        double weeks = (ChronoUnit.DAYS.between(dates.get(0), dates.get(dates.size() - 1)) + (weekly ? 7 : 1)) / 7.0;
        int blockDays = clock.sessionsIn(hold);
        int blocks = dates.size() / blockDays;
        List<BacktestReport.Row> sweep = new ArrayList<>();
        for (Result result : results) {
            BacktestReport.Band band = result.returns().interval(blockDays, Seeds.stream(seed, "bootstrap"));
            BacktestReport.Control shifted = control.summary(sweep.size());
            Verdict verdict;
            if (blocks < LEAST_BLOCKS) {
                verdict = Verdict.PERIOD_TOO_SHORT;
            } else if (result.closedTrades() < LEAST_TRADES) {
                verdict = Verdict.TOO_FEW_TRADES;
            } else {
                verdict = shifted.pValue() <= SIGNIFICANCE && band.low() > 0 ? Verdict.EDGE : Verdict.NO_EDGE;
            }
            sweep.add(result.row(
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

    EquityCurves equity(List<? extends Result> results) {
        return new EquityCurves(
                buyAndHold.dates(),
                buyAndHold.values(),
                results.stream().map(result -> result.returns().equity()).toList(),
                IntStream.range(0, results.size())
                        .mapToObj(row -> control.band(row, buyAndHold.dates()))
                        .toList());
    }
}

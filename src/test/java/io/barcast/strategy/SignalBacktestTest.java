package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.report.JobView;
import io.barcast.report.TradeChart;
import io.barcast.report.html.Chart;
import io.barcast.testing.Samples;
import io.barcast.testing.Shown;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SignalBacktestTest {
    private static final String SPEC =
            "kind: backtest\ninterval: 1d\nrules: {ratios: [2], maxHold: 2, costBps: 20, slippageBps: 5}";

    private final TestApp app = new TestApp();

    @BeforeEach
    void ingest() {
        app.ingest(Samples.daily(
                100, 100, 100, 100, 128, 130, 127, 129, 129, 170, 129, 150, 160, 161, 159, 160, 200, 200, 190, 195, 1,
                1, 1, 1));
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aFileOfSignalsIsTradedAndExported() {
        Job job = app.run(
                SPEC, Samples.text("s.csv", "timestamp,symbol,move\n2024-01-01,TEST,0.25\n2024-01-03,TEST,-0.125\n"));

        assertThat(Samples.text(app.barcast.exports().export(job.id(), Export.TRADES)))
                .isEqualTo("""
                ratio,symbol,signalTime,entryTime,exitTime,side,entry,exit,reason,ambiguous,grossReturn,netReturn,model,forecastJob,data
                2,TEST,2024-01-01,2024-01-02,2024-01-03,long,128,160,target,false,0.25,0.245,,,
                2,TEST,2024-01-03,2024-01-04,2024-01-05,short,160,200,stop,false,-0.25,-0.255,,,
                """);
        BacktestResult result = job.resultAs(BacktestResult.class);
        assertThat(result.sweep().get(0).netReturn()).isCloseTo(1.245 * 0.745 - 1, within(1e-12));
        assertThat(result.range()).isEqualTo(Samples.range("2024-01-01", "2024-01-05"));
        String report = Samples.text(app.barcast.exports().export(job.id(), Export.REPORT));
        assertThat(Shown.in(report).tile("Net return")).isEqualTo("-7.25%");
        assertThat(Shown.in(report).card("First trades").column("Net return")).containsExactly("+24.50%", "-25.50%");
        assertThat(report)
                .contains(
                        "Period too short to judge",
                        "verdict needs 40 trading days",
                        "and these dates have 5.",
                        "s.csv");
    }

    @Test
    void aFileOfSignalsIsTradedAsAPortfolioAndShownAsOne() {
        app.ingest(Samples.named(
                "B", Samples.daily(DoubleStream.generate(() -> 10).limit(20).toArray())));

        Job job = app.run(
                "kind: backtest\ninterval: 1d\nto: 2024-01-05\nrules: {costBps: 0, slippageBps: 0, portfolio: {top: 1, every: 2}}",
                Samples.text(
                        "s.csv",
                        "timestamp,symbol,move\n2024-01-02,TEST,0\n2024-01-02,B,-0.1\n2024-01-04,TEST,0.1\n2024-01-04,B,0.2\n"));

        assertThat(Samples.text(app.barcast.exports().export(job.id(), Export.TRADES)))
                .contains("0,TEST,2024-01-02,2024-01-03,2024-01-05,long,129,200,rebalance,");
        String report = Samples.text(app.barcast.exports().export(job.id(), Export.REPORT));
        // All of the capital goes into shares at 129, which are sold at 200.
        assertThat(Shown.in(report).tile("Net return")).isEqualTo("+55.04%");
        assertThat(Shown.in(report).card("Returns by symbol").column("Added to the net return"))
                .contains("+55.04%");
        assertThat(report)
                .contains("top 1 of 2 symbols", "Turnover in a year", "time between rebalances")
                .doesNotContain("no stop", "Ratio sweep");
        assertThat(JobView.of(job).summary()).contains("through 2 rebalances", "Turnover was");
    }

    @Test
    void aTradeIsDrawnOnItsOwnBarsWithItsTargetAndStop() {
        Job job = app.run(SPEC, Samples.text("s.csv", "timestamp,symbol,move\n2024-01-01,TEST,0.25\n"));

        var chart = (Chart) TradeChart.of(
                app.barcast.market(), Interval.DAY, app.barcast.backtests().trade(job, 0));

        // The trade enters in the second bar, and leaves in the third.
        assertThat(chart.lines())
                .extracting(Chart.Line::name, line -> line.y()[1], line -> line.y()[2])
                .containsExactly(
                        tuple("target", 160.0, 160.0),
                        tuple("stop", 112.0, 112.0),
                        tuple("entry", 128.0, Double.NaN),
                        tuple("exit", Double.NaN, 160.0));
    }

    @Test
    void aVerdictCountsTheOthersOnItsDatesAndFewTradesAreNotAShortPeriod() {
        Bars bars = Samples.market(Interval.DAY, 0).bars("A");
        app.ingest(bars);
        BiFunction<Integer, Integer, BacktestResult> backtest = (first, every) -> app.run(
                        "kind: backtest\ninterval: 1d\nrules: {ratios: [1], maxHold: 1}",
                        Samples.text(
                                "s.csv",
                                IntStream.iterate(first, bar -> bar < first + 100, bar -> bar + every)
                                        .mapToObj(bar -> bars.date(bar) + ",A,0.02\n")
                                        .collect(Collectors.joining("", "timestamp,symbol,move\n", ""))))
                .resultAs(BacktestResult.class);

        BacktestResult sparse = backtest.apply(0, 10);
        BacktestResult first = backtest.apply(0, 2);
        BacktestResult elsewhere = backtest.apply(200, 2);
        BacktestResult again = backtest.apply(50, 2);

        assertThat(sparse.conclusion()).isEqualTo("Too few trades to judge: a verdict needs 30, and there are 10.");
        assertThat(sparse.multipleTesting()).isNull();
        assertThat(List.of(first, elsewhere, again))
                .extracting(one -> one.multipleTesting().backtests())
                .containsExactly(1, 1, 2);
        assertThat(again.multipleTesting().pValue())
                .isEqualTo(Math.min(1, 2 * again.sweep().get(0).control().pValue()));
    }

    @Test
    void aSignalWithoutItsBarIsAnErrorAndNotDropped() {
        Job job = app.attempt(
                SPEC, Samples.text("s.csv", "timestamp,symbol,move\n2023-12-29,TEST,0.1\n2024-01-02,TEST,0.1\n"));

        assertThat(job.failure().message()).contains("TEST has a signal at 2023-12-29 but no 1d bar");
        assertThat(app.count("trade")).isZero();
    }
}

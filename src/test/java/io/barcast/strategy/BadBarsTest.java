package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.backtest.NightlySignal;
import io.barcast.bars.Skipped;
import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.training.TrainResult;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What models and backtests do with bars that the health checks have found fault with. */
class BadBarsTest {
    private static final String SIGNALS =
            "kind: backtest\ninterval: 1d\nto: 2024-03-12\nrules: {ratios: [1], maxHold: 5, costBps: 0, slippageBps: 0}";

    private final TestApp app = new TestApp();

    @AfterEach
    void close() {
        app.close();
    }

    /** Seven days that drift from 40 to 38, with this open, high, low and close on the third. */
    private void ingest(String symbol, String third) {
        app.run("kind: ingest\nsymbol: " + symbol, Samples.text("bars.csv", """
                date,open,high,low,close,volume
                2024-03-04,40,40.4,39.6,40,1000
                2024-03-05,40,40.4,39.6,40,1000
                2024-03-06,THIRD,1000
                2024-03-07,39,39.39,38.61,39,1000
                2024-03-08,38,38.38,37.62,38,1000
                2024-03-11,38,38.38,37.62,38,1000
                2024-03-12,38,38.38,37.62,38,1000
                """.replace("THIRD", third)));
    }

    /** Changes stored rows as no load now would, and opens the database as after an upgrade. */
    private void asAnEarlierReleaseLeftIt(String... statements) {
        app.jdbi.useHandle(handle -> {
            Stream.of(statements).forEach(handle::execute);
            handle.execute("update series set checked = false");
        });
        Barcast.open(new Settings(app.settings)).close();
    }

    private static String hugePrices(String symbol, String condition) {
        return "update bar set open = 1e300, high = 1e300, low = 1e300, close = 1e300 from series"
                + " where id = series_id and symbol = '" + symbol + "' and " + condition;
    }

    @Test
    void aBadPriceFillsNoOrderAndHidesNoRealLoss() {
        ingest("HIGH", "40,4020,39.6,40");
        ingest("STOP", "40,4020,35,40");
        ingest("WHOLE", "4000,4040,3960,4000");
        ingest("HUGE", "40,40.4,39.6,40");
        asAnEarlierReleaseLeftIt(hugePrices("HUGE", "true"));

        Job job = app.run(SIGNALS, Samples.text("signals.csv", """
                timestamp,symbol,move
                2024-03-04,HIGH,0.1
                2024-03-04,STOP,0.1
                2024-03-04,WHOLE,0.1
                2024-03-06,WHOLE,-0.1
                2024-03-04,HUGE,0.1
                """));

        assertThat(app.export(job, Export.TRADES))
                .extracting(trade -> trade.get("symbol") + " " + trade.get("reason") + " " + trade.get("exit"))
                .containsExactly("HIGH timeout 38", "STOP stop 36", "WHOLE timeout 38");
        BacktestResult result = job.resultAs(BacktestResult.class);
        assertThat(result.skipped()).extracting(Skipped::symbol).containsExactly("HUGE");
        assertThat(result.notes())
                .contains(
                        "Skipped as bad: HIGH's 1d bars at 2024-03-06: the high is 101 times the prices around it.",
                        "Skipped as bad: WHOLE's 1d bars at 2024-03-06: the close is 100 times the prices around it.");
        assertThat(Samples.text(app.barcast.market().bars("HIGH", null, null, null, /* adjusted= */ true)))
                .contains("2024-03-06,HIGH,40,4020,39.6,40,1000");
    }

    @Test
    void aRealCollapseIsTradedThroughAndOnlyNoted() {
        app.ingest(Samples.daily(40, 40, 40, 40, 40, 40, 40, 40, 4, 4, 4, 4, 4, 4, 4, 4));

        Job job = app.run(
                SIGNALS.replace("2024-03-12", "2024-01-04"),
                Samples.text("signals.csv", "timestamp,symbol,move\n2024-01-01,TEST,0.1\n"));

        assertThat(app.export(job, Export.TRADES))
                .extracting(trade -> trade.get("grossReturn"))
                .containsExactly("-0.9");
        assertThat(job.resultAs(BacktestResult.class).notes())
                .anyMatch(note -> note.startsWith("Used, though in doubt: TEST's 1d bars at 2024-01-03"));
    }

    @Test
    void badSymbolsFailNoOtherAndAnUnrecordedSplitIsNoted() {
        GeneratedMarket market = Samples.market(Interval.DAY, 0);
        Bars split = market.bars("SPLIT");
        app.ingest(
                market.bars("GOOD"),
                market.bars("HUGE"),
                market.bars("ONCE"),
                market.bars("PAID"),
                Samples.scaled(split, bar -> bar < split.size() - 1 ? 2 : 1, bar -> 1));
        app.train("m", Preset.ORION, "recipe: paper", "");
        List<Map<String, String>> before =
                app.export(app.run("kind: forecast\nmodel: m\nsymbols: [GOOD]\nasOf: latest"), Export.FORECASTS);
        asAnEarlierReleaseLeftIt(
                hugePrices("HUGE", "true"),
                hugePrices("ONCE", "time in ('2020-06-01 00:00Z', '2024-12-20 00:00Z')"),
                "insert into corporate_action values ('PAID', '2024-12-16', 'dividend', 5000)");

        Job job = app.run("kind: forecast\nmodel: m\nasOf: latest");
        ForecastResult forecast = job.resultAs(ForecastResult.class);
        assertThat(forecast.forecasts())
                .extracting(NightlySignal::symbol)
                .containsExactly("GOOD", "ONCE", "PAID", "SPLIT");
        assertThat(forecast.skipped()).extracting(Skipped::symbol).containsExactly("HUGE");
        assertThat(String.join("\n", forecast.notes()))
                .contains(
                        "Skipped as bad: ONCE's 1d bars at 2024-12-20: the bar cannot be real (huge value).",
                        "Used, though in doubt: SPLIT's 1d bars at 2024-12-31: the price jumps by",
                        "the dividend of 5000 on 2024-12-16 is no smaller than the price, and is not applied");
        assertThat(Oracle.column(app.export(job, Export.FORECASTS).subList(0, before.size()), "value"))
                .containsExactly(Oracle.column(before, "value"), within(1e-3));
        assertThat(app.run("kind: forecast\nmodel: m\nsymbols: [SPLIT]\nasOf: 2024-12-30")
                        .resultAs(ForecastResult.class)
                        .notes())
                .isEmpty();

        TrainResult trained = app.train("m", Preset.ORION, "", "");
        assertThat(trained.symbols()).isEqualTo(4);
        assertThat(trained.notes()).anyMatch(note -> note.startsWith("Skipped as bad"));
        assertThat(app.run("kind: backtest\nmodel: m@2")
                        .resultAs(BacktestResult.class)
                        .symbols())
                .hasSize(4);
        assertThat(app.barcast.market().coverage(List.of(), null, null).series())
                .hasSize(5);
    }
}

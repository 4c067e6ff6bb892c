package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.barcast.forecast.Preset;
import io.barcast.forecast.Scores;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.report.Export;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.training.Promotion;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LiveRecordTest {
    private static final String RULES = "rules: {threshold: 0, longOnly: false, ratios: [2], maxHold: 3}";

    @Test
    void nightlyForecastsEarnTheScoresAndTradesOfABacktestEvenAcrossASplit() {
        try (var app = new TestApp()) {
            GeneratedMarket market = Samples.market(Interval.DAY, 0.8);
            app.ingest(market.bars("A"), market.bars("B"));
            app.train("m", Preset.ORION, "", "'maxSteps': 100");
            Job backtest = app.run("kind: backtest\nmodel: m\nfrom: 2024-11-01\nto: 2024-11-29\n" + RULES);
            Scores expected = backtest.resultAs(BacktestResult.class).forecast();

            app.apply("name: s\nmodel: m\n" + RULES);
            for (LocalDate day : ExchangeCalendar.NYSE.tradingDays(Samples.range("2024-11-01", "2024-11-29"))) {
                if (day.getDayOfMonth() == 15) {
                    app.ingest(Samples.scaled(market.bars("A"), bar -> 0.25, bar -> 4));
                }
                app.run("kind: forecast\nstrategy: s\nasOf: " + day);
            }
            app.run("kind: forecast\nmodel: m\nasOf: 2024-11-29");
            app.run("kind: forecast\nmodel: m@1\nasOf: 2024-12-20");
            app.run("kind: forecast\nmodel: m\nasOf: 2023-01-05");
            LiveRecord late = app.stores.live().of("m");
            assertThat(Arrays.asList(
                            late.forecasts(),
                            late.scores(),
                            late.drift(),
                            late.late().forecasts()))
                    .containsExactly(0L, null, null, 40L);
            app.pretendForecastsWereInTime();
            LiveRecord record = app.stores.live().of("m");
            List<NightlyForecast> nights = app.stores.nightly().list("m", null, null, null, 100);

            assertThat(record.forecasts())
                    .as("a repeat, a named version and a date in sample add nothing")
                    .isEqualTo(40);
            assertThat(record.scores().windows()).isEqualTo(30).isEqualTo(expected.windows());
            assertThat(record.scores().pinball()).isCloseTo(expected.pinball(), withinPercentage(0.5));
            assertThat(record.scores().seasonalPinball()).isCloseTo(expected.seasonalPinball(), withinPercentage(0.01));
            assertThat(record.drift())
                    .isCloseTo(
                            record.recent().relativeLoss()
                                    - app.stores.models().list().get(0).relativeLoss(),
                            within(1e-12));
            assertThat(nights.stream()
                            .filter(night -> night.trade() != null)
                            .map(night -> List.of(
                                    night.forecast().symbol(),
                                    night.trade().entryTime(),
                                    night.trade().exitTime(),
                                    night.trade().reason().label())))
                    .hasSizeGreaterThan(10)
                    .containsExactlyInAnyOrderElementsOf(app.export(backtest, Export.TRADES).stream()
                            .map(trade -> Stream.of("symbol", "entryTime", "exitTime", "reason")
                                    .map(trade::get)
                                    .toList())
                            .toList());
            assertThat(record.paperTrading().netReturn())
                    .isCloseTo(
                            Arrays.stream(Oracle.column(app.export(backtest, Export.TRADES), "netReturn"))
                                            .sum()
                                    / 2,
                            within(2e-3));

            app.train("m", Preset.ORION, "seed: 2\npromote: always", "'maxSteps': 2");
            assertThat(app.stores.live().of("m").drift())
                    .as("after a promotion alone")
                    .isEqualTo(record.drift());
        }
    }

    @Test
    void aWhatIfNeverTakesThePlaceOfProductionAndAnOutcomeFollowsItsBar() {
        try (var app = new TestApp()) {
            Bars bars = Samples.market(Interval.DAY, 0.8).bars("A");
            app.ingest(bars);
            app.train("m", Preset.ORION, "", "'maxSteps': 2");
            String night = "kind: forecast\nmodel: m\nasOf: 2024-12-02\n";

            app.run(night + RULES);
            app.run(night + "symbols: [A]");
            assertThat(app.barcast.forecasts().newestLiveJobs()).isEmpty();
            app.run(night);
            long production = app.run(night + "live: true\n" + RULES).id();
            app.run(night);
            app.run("kind: forecast\nmodel: m\nasOf: 2024-12-20\n" + RULES);
            assertThat(app.barcast.forecasts().newestLiveJobs()).containsExactly(production);

            String later = "kind: forecast\nmodel: m\nasOf: 2024-12-09";
            app.run(later);
            double loss = app.stores.live().of("m").late().scores().pinball();
            int target = bars.indexOf(Interval.dayStamp(LocalDate.parse("2024-12-09")));
            app.run(
                    "kind: ingest\nreplace: true",
                    Samples.file(Samples.scaled(bars, bar -> bar == target ? 1.03 : 1, bar -> 1)));
            app.run(later);

            assertThat(Oracle.column(
                            Oracle.parse(Samples.text(
                                    app.barcast.forecasts().recordCsv("m", "a", null, LocalDate.parse("2024-12-02")))),
                            "actual"))
                    .hasSize(7)
                    .containsOnly(new double[] {1.03 * bars.close()[target]}, within(1e-9));
            assertThat(app.stores.live().of("m").late().scores()).satisfies(scores -> {
                assertThat(scores.windows()).isOne();
                assertThat(scores.pinball()).isNotEqualTo(loss);
            });
        }
    }

    @Test
    void aForecastOfAMarketThatNeverShutsIsInTimeUntilTheNextBarEnds() {
        var due = DueBar.by(ExchangeCalendar.ALWAYS_OPEN.clock(Interval.DAY), LocalDate.parse("2024-12-07"));

        assertThat(due.isLateAt(Instant.parse("2024-12-08T23:59:59Z"))).isFalse();
        assertThat(due.isLateAt(Instant.parse("2024-12-09T00:00:00Z"))).isTrue();
    }

    @Test
    void aBackfilledRetrainingLeavesPromotionHistoryAlone() throws IOException {
        try (var app = new TestApp()) {
            app.ingest(Samples.market(Interval.DAY, 0.8).bars("A"));
            app.train("m", Preset.ORION, "", "'maxSteps': 2");
            app.barcast
                    .schedules()
                    .put(ScheduleSpec.read(Samples.text("s", """
                    name: again
                    minutesAfterClose: 60
                    jobs: [{kind: train, model: m, preset: orion, promote: always, overrides: %s,
                            train: {from: 2019-01-02, to: '${session-6m}'}, validation: {from: '${session-6m+1d}', to: '${session}'}}]
                    """.formatted(Samples.tiny("'maxSteps': 2")))
                            .open()));
            for (String day : List.of("2021-06-01", "2024-12-02")) {
                assertThat(app.finish(app.barcast
                                        .schedules()
                                        .backfill("again", Samples.range(day, day))
                                        .get(0)
                                        .lastJob())
                                .state())
                        .isEqualTo(JobState.SUCCEEDED);
            }

            assertThat(app.stores.promotions().history("m"))
                    .extracting(Promotion::model)
                    .containsExactly("m@1", "m@3");
            assertThat(app.run("kind: backtest\nmodel: m\nasPromoted: true")
                            .resultAs(BacktestResult.class)
                            .model())
                    .isEqualTo("m@1");
        }
    }
}

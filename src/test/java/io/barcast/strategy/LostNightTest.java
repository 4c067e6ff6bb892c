package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.backtest.NightlySignal;
import io.barcast.bars.BarExports;
import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.report.Export;
import io.barcast.report.JobView;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which bar a night forecasts from, and what it does when that bar is not there. */
class LostNightTest {
    private static final LocalDate LAST = LocalDate.parse("2024-12-20");

    @Test
    void aNightFailsWithFewOfItsSymbolsAndSaysSoWhenItLacksAFew() {
        try (var app = new TestApp()) {
            List<Bars> all = IntStream.range(0, 12)
                    .mapToObj(i -> Samples.daily("S" + i, 600))
                    .toList();
            String night = "kind: forecast\nmodel: m\nrules: {threshold: 0, longOnly: false}\nasOf: "
                    + all.get(0).date(599);
            app.ingest(all.stream().map(bars -> bars.slice(0, 599)).toArray(Bars[]::new));
            app.train("m", Preset.ORION, "", "'maxSteps': 2");

            assertThatThrownBy(() -> app.submit("kind: forecast\nmodel: m"))
                    .hasMessageContainingAll("the bars are stale", "latest");
            app.ingest(all.get(0));
            assertThatThrownBy(() -> app.submit(night)).hasMessageContaining("11 of 12 symbols lack");
            app.ingest(all.subList(1, 10).toArray(Bars[]::new));
            assertThatThrownBy(() -> app.submit(night + "\nmaxMissing: 0"))
                    .hasMessageContaining("2 of 12 symbols lack");
            Job job = app.run(night);

            assertThat(job.resultAs(ForecastResult.class).forecasts())
                    .hasSize(10)
                    .allSatisfy(one -> assertThat(one.bracket().weight()).isEqualTo(1.0 / 12));
            assertThat(List.of(
                            JobView.of(job).summary(),
                            Samples.text(app.barcast.exports().export(job.id(), Export.REPORT))))
                    .allSatisfy(shown -> assertThat(shown).contains("lacks 2 of 12 symbols: S10, S11"));
        }
    }

    @Test
    void anIntradayNightIsOfItsOwnBarHoweverFarTheBarsGo() {
        try (var app = new TestApp()) {
            Bars bars = Samples.market(Interval.FIVE_MINUTES, 0.5)
                    .bars("A")
                    .during(Samples.range("2024-11-01", "2024-12-20"));
            Instant eleven = Instant.parse("2024-12-20T16:00:00Z");
            app.ingest(bars.slice(0, bars.countBefore(eleven.getEpochSecond())));
            app.train("m", Preset.HELIOS, "", "'maxSteps': 2");
            String slot = Json.write(ForecastSpec.class
                    .cast(Samples.spec("kind: forecast\nmodel: m").spec())
                    .scheduledFor(eleven, LAST.minusDays(1)));

            assertThatThrownBy(() -> app.submit("kind: forecast\nmodel: m\nasOf: " + LAST))
                    .hasMessageContaining("no symbol has the one that closes at 2024-12-20T21:00:00Z");
            NightlySignal then = only(app.run(slot));
            app.ingest(bars);

            assertThat(then.timestamp()).isEqualTo("2024-12-20T15:55:00Z");
            assertThat(only(app.run(slot))).isEqualTo(then);
            assertThat(only(app.run("kind: forecast\nmodel: m\nasOf: 2024-12-20T11:04:00-05:00")))
                    .isEqualTo(then);
        }
    }

    @Test
    void aWeeklyModelOnAWednesdayNamesLastFridaysCloseAndEntersAfterIt() {
        try (var app = new TestApp()) {
            app.ingest(Samples.market(Interval.DAY, 0.5).bars("A"));
            app.train("m", Preset.ATLAS, "", "'maxSteps': 2");
            Job job = app.run("kind: forecast\nmodel: m\nasOf: 2024-12-18");
            ForecastResult result = job.resultAs(ForecastResult.class);

            assertThat(result.asOf()).isEqualTo("2024-12-13");
            assertThat(result.late())
                    .as("the week that it would enter has begun")
                    .isTrue();
            assertThat(DueBar.by(ExchangeCalendar.NYSE.clock(Interval.WEEK), result.asOf())
                            .expires())
                    .isEqualTo("2024-12-16T14:30:00Z");
            assertThat(app.export(job, Export.FORECASTS).get(0))
                    .containsEntry("model", "m@1")
                    .containsEntry("targetTime", "2024-12-16")
                    .containsEntry("signal", only(job).signal().label());
        }
    }

    @Test
    void aNightWaitsForItsBarsWithoutAWorkerUntilItsDeadline() {
        try (var app = new TestApp()) {
            LocalDate tonight = ExchangeCalendar.NYSE.lastClosedBy(Instant.now());
            Bars bars =
                    new GeneratedMarket(1, Samples.DAILY, new DateRange(tonight.minusYears(3), tonight), 0).bars("A");
            app.ingest(bars.slice(0, bars.size() - 1));
            app.train("m", Preset.ORION, "", "'maxSteps': 2");
            String spec = "kind: forecast\nmodel: m\nasOf: " + Instant.now();
            long hopeless = app.submit(spec).id();
            long patient = app.submit(spec).id();

            assertThat(app.finish(patient).waiting()).contains("the bars are stale");
            assertThat(app.finish(patient).attempts()).isEmpty();
            app.jdbi.useHandle(handle -> handle.execute(
                    "update job set not_before = now(), waiting = json_build_object('until', now()) where id = ?",
                    hopeless));
            assertThat(app.finish(hopeless).failure().message()).contains("the bars are stale");
            app.ingest(bars);
            app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
            assertThat(only(app.finish(patient)).timestamp()).isEqualTo(tonight.toString());
        }
    }

    @Test
    void aScheduledNightReadsItsSourcesAgainWhileItWaits(@TempDir Path inbox) throws IOException {
        try (var app = new TestApp()) {
            LocalDate tonight = ExchangeCalendar.NYSE.lastClosedBy(Instant.now());
            Bars bars =
                    new GeneratedMarket(1, Samples.DAILY, new DateRange(tonight.minusYears(3), tonight), 0).bars("A");
            app.ingest(bars.slice(0, bars.size() - 1));
            app.train("m", Preset.ORION, "", "'maxSteps': 2");
            app.environment.put("BARCAST_INBOX", inbox.toString());
            app.barcast
                    .schedules()
                    .put(ScheduleSpec.read(Samples.text(
                                    "s",
                                    "name: n\nminutesAfterClose: 90\njobs: [{kind: ingest}, {kind: forecast, model: m}]")
                            .open()));
            long night = app.barcast.schedules().runNow("n").lastJob();

            assertThat(app.finish(night).state()).isEqualTo(JobState.QUEUED);
            Path file = Files.writeString(inbox.resolve("A.csv"), Samples.text(BarExports.of(bars)));
            Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(600)));
            app.jdbi.useHandle(handle -> handle.execute(
                    "update job set not_before = now(), finished_at = finished_at - interval '11 minutes'"));
            app.finish(night);
            assertThat(app.finish(night + 1).state()).isEqualTo(JobState.SUCCEEDED);
            app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
            assertThat(only(app.finish(night)).timestamp()).isEqualTo(tonight.toString());
        }
    }

    private static NightlySignal only(Job job) {
        return job.resultAs(ForecastResult.class).forecasts().get(0);
    }
}

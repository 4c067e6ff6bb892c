package io.barcast.queue.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.app.JobCatalog;
import io.barcast.bars.BarExports;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.report.Export;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.ForecastResult;
import io.barcast.strategy.StrategySpec;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.training.Promotion;
import io.barcast.training.TrainResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedSchedulesTest {
    @TempDir
    Path inbox;

    /** The schedules are the shipped file's, with a tiny network. Each evening a vendor drops that day's bars in the inbox. */
    @Test
    void threeMonthsRetrainPromoteForecastAndBacktestByThemselves() throws IOException {
        try (var app = new TestApp()) {
            var market = new GeneratedMarket(
                    3, ExchangeCalendar.NYSE.clock(Interval.DAY), Samples.range("2022-05-23", "2024-10-31"), 0.8);
            List<Bars> all = List.of(market.bars("A"), market.bars("B"));
            var start = LocalDate.parse("2024-07-31");
            app.ingest(all.stream()
                    .map(bars -> bars.during(new DateRange(market.range().from(), start)))
                    .toArray(Bars[]::new));
            app.environment.put("BARCAST_INBOX", inbox.toString());
            var now = new AtomicReference<>(afterClose(start, 5));
            var schedules = new Schedules(app.jdbi, now::get, JobCatalog.TYPES, unused -> {});
            // A model this small may choose not to trade, and the trades are what shows which version served.
            String shipped = Files.readString(Path.of("k8s/base/schedules.yaml"))
                    .replace("maxHold: 5", "maxHold: 5, threshold: 0, longOnly: false");
            StrategySpec.readAll(Samples.text("s", shipped).open())
                    .forEach(spec -> app.barcast.strategies().put(spec, true));
            schedules.applyFile(ScheduleSpec.readAll(
                    Samples.text(
                                    "s",
                                    shipped.replace(
                                            "preset: orion",
                                            "preset: orion\n        overrides: "
                                                    + Samples.tiny("'maxSteps': 100, 'stride': 1")))
                            .open(),
                    JobCatalog.TYPES));

            for (LocalDate day : ExchangeCalendar.NYSE.tradingDays(
                    new DateRange(start, market.range().to()))) {
                for (Bars bars : day.isAfter(start) ? all : List.<Bars>of()) {
                    Path file = Files.writeString(
                            inbox.resolve(bars.symbol() + "_" + day + ".csv"),
                            Samples.text(BarExports.of(bars.during(new DateRange(day, day)))));
                    Files.setLastModifiedTime(file, FileTime.from(afterClose(day, 1)));
                }
                for (int hours : day.isAfter(start) ? new int[] {2, 5, 7} : new int[] {7}) {
                    now.set(afterClose(day, hours));
                    schedules.tick();
                    ids(app, "state = 'queued'").forEach(app::finish);
                    // Promotions go by the database's clock, which is ahead of the schedules'.
                    app.jdbi.useHandle(handle -> handle.execute(
                            "update promotion set at = least(at, ?::timestamptz)",
                            now.get().toString()));
                }
            }

            assertThat(ids(app, "state <> 'succeeded'"))
                    .map(id -> app.barcast.jobs().get(id).failure())
                    .isEmpty();
            List<TrainResult> trained = results(app, "train", TrainResult.class);
            List<ForecastResult> nights = results(app, "forecast", ForecastResult.class);
            List<BacktestResult> weeks = results(app, "backtest", BacktestResult.class);
            List<Promotion> promotions = app.stores.promotions().history("daily");
            Function<LocalDate, String> promotedOn = day -> app.stores
                    .promotions()
                    .promotedAt("daily", afterClose(day, 0))
                    .orElse("daily@1");

            assertThat(List.of(trained.size(), nights.size(), weeks.size())).containsExactly(4, 65, 13);
            assertThat(trained.subList(1, 4))
                    .extracting(TrainResult::promotion)
                    .allSatisfy(decision -> assertThat(decision.promoted())
                            .isEqualTo(decision.contest().pinball()
                                    <= decision.contest().incumbentPinball()));
            assertThat(nights).allSatisfy(night -> assertThat(night.model()).isEqualTo(promotedOn.apply(night.asOf())));
            assertThat(promotions).hasSizeGreaterThan(1);
            assertThat(app.export(
                            app.barcast.jobs().get(Collections.max(ids(app, "kind = 'backtest'"))), Export.TRADES))
                    .allSatisfy(trade -> assertThat(trade.get("model"))
                            .isEqualTo(promotedOn.apply(LocalDate.parse(trade.get("signalTime")))))
                    .anyMatch(trade -> !trade.get("model").equals("daily@1"));
            assertThat(weeks.get(0).blocks())
                    .as("enough for a verdict from the first week on")
                    .isGreaterThanOrEqualTo(20);
            assertThat(app.barcast.strategies().equity("daily", 1)).hasSize(65);
            assertThat(app.stores.live().of("daily").late().scores().windows()).isEqualTo(2 * 60);
        }
    }

    private static Instant afterClose(LocalDate day, int hours) {
        return Instant.ofEpochSecond(ExchangeCalendar.NYSE.session(day).close()).plus(Duration.ofHours(hours));
    }

    private static List<Long> ids(TestApp app, String condition) {
        return app.jdbi.withHandle(handle -> handle.select("select id from job where " + condition + " order by id")
                .mapTo(Long.class)
                .list());
    }

    private static <T> List<T> results(TestApp app, String kind, Class<T> type) {
        return ids(app, "kind = '" + kind + "'").stream()
                .map(id -> app.barcast.jobs().get(id).resultAs(type))
                .toList();
    }
}

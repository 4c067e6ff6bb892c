package io.barcast.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import io.barcast.bars.BarExports;
import io.barcast.bars.BarStore;
import io.barcast.bars.Loads;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.UniverseStore;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.support.Environment;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The feed reads up to the present, so the generated bars end a few days before it. */
class AlpacaFeedTest {
    private final LocalDate today = LocalDate.now(ExchangeCalendar.NYSE.zone());

    private final AlpacaStandIn alpaca = new AlpacaStandIn();
    private final TestApp app = new TestApp();
    private final BarStore store = new BarStore(app.jdbi);

    @AfterEach
    void close() {
        app.close();
        alpaca.close();
    }

    private Bars generated(String symbol, Interval interval, int days) {
        var range = new DateRange(today.minusDays(days), today.minusDays(2));
        return new GeneratedMarket(5, ExchangeCalendar.NYSE.clock(interval), range, 0).bars(symbol);
    }

    private void useDailyBarsOf(String... symbols) {
        new UniverseStore(app.jdbi).put(new Universe("mine", List.of(symbols)));
        app.environment.putAll(alpaca.settings());
        app.environment.putAll(Map.of("BARCAST_ALPACA_UNIVERSE", "mine", "BARCAST_ALPACA_INTERVAL", "1d"));
    }

    private IngestResult ingest(String fields) {
        Job job = app.readSources(fields);
        assertThat(job.failure()).isNull();
        return job.resultAs(IngestResult.class);
    }

    private void assertStored(Bars bars) {
        StoredSeries series = store.find(bars.symbol(), bars.interval());
        assertThat(Samples.text(BarExports.of(store.loadUnadjusted(series, series.span()))))
                .isEqualTo(Samples.text(BarExports.of(bars)));
    }

    @Test
    void aKeyAloneLoadsTheBuiltInUniversesFiveMinuteBarsPageByPage() {
        app.environment.putAll(alpaca.settings());
        List.of("AMD", "NVDA", "ZS")
                .forEach(symbol -> alpaca.bars.put(symbol, generated(symbol, Interval.FIVE_MINUTES, 12)));
        alpaca.pageSize = 400;

        IngestResult result = ingest("");

        alpaca.bars.values().forEach(this::assertStored);
        assertThat(result.refused())
                .hasSize(Universe.GROWTH.symbols().size() - 3)
                .allMatch(line -> line.startsWith("Alpaca has no bars of "));
        assertThat(alpaca.requests).hasSizeGreaterThan(3);
        assertThat(alpaca.requests.get(0))
                .containsAllEntriesOf(Map.of("timeframe", "5Min", "adjustment", "raw", "feed", "sip"));
    }

    @Test
    void missedNightsAreMadeUpForWithTheirSplitsAndDividends() {
        useDailyBarsOf("AB");
        Bars smooth = generated("AB", Interval.DAY, 300);
        int split = smooth.size() - 20;
        Bars traded = Samples.scaled(smooth, i -> i < split ? 4 : 1, i -> 1);
        alpaca.bars.put("AB", traded.slice(0, split - 10));
        alpaca.list("forward_splits", "AB", smooth.date(split), 0, Map.of("old_rate", 1, "new_rate", 4));
        assertThat(ingest("").actions()).isZero();

        alpaca.bars.put("AB", traded);
        double cash = smooth.close()[split + 4] / 100;
        alpaca.list("cash_dividends", "AB", smooth.date(split + 5), 60, Map.of("rate", 0.25 * cash));
        alpaca.list("cash_dividends", "AB", smooth.date(split + 5), 5, Map.of("rate", 0.75 * cash));
        alpaca.list("cash_dividends", "AB", today.plusDays(9), 20, Map.of("rate", 1));
        alpaca.list("spin_offs", "AB", smooth.date(split + 9), 0, Map.of("new_rate", 1));
        alpaca.pageSize = 2;
        IngestResult night = ingest("");

        assertStored(traded);
        assertThat(List.of(night.added(), night.actions())).containsExactly(30L, 2L);
        assertThat(night.unchanged()).isBetween(1L, 6L);
        assertThat(night.notes()).anyMatch(line -> line.startsWith("Alpaca lists AB among its spin offs"));
        StoredSeries series = store.find("AB", null);
        assertThat(store.load(series, series.span()).close()[0]).isCloseTo(0.99 * smooth.close()[0], within(1e-6));
        assertThat(ingest("").added()).isZero();
    }

    @Test
    void aNightThatWasUndoneIsFetchedAgain() {
        useDailyBarsOf("AB");
        Bars bars = generated("AB", Interval.DAY, 100);
        alpaca.bars.put("AB", bars.slice(0, 20));
        ingest("");
        alpaca.bars.put("AB", bars);
        new Loads(app.jdbi).undo(app.readSources("").id(), /* replace= */ false);

        assertThat(ingest("").added()).isEqualTo(bars.size() - 20);
        assertStored(bars);
    }

    @Test
    void aFullReadingFillsInWhatLiesBeforeTheStoredBars() {
        useDailyBarsOf("AB");
        Bars bars = generated("AB", Interval.DAY, 100);
        alpaca.bars.put("AB", bars);
        app.ingest(bars.slice(30, bars.size()));

        assertThat(ingest("").added()).isZero();
        assertThat(ingest("full: true").added()).isEqualTo(30);
    }

    @Test
    void aSymbolThatIsRefusedHoldsUpNoOther() {
        useDailyBarsOf("AB", "BRK-B", "CD", "7203.T", "VIX");
        alpaca.bars.put("AB", Samples.scaled(generated("AB", Interval.DAY, 30), i -> -1, i -> 1));
        alpaca.bars.put("BRK.B", generated("BRK-B", Interval.DAY, 30));

        IngestResult result = ingest("");

        assertStored(alpaca.bars.get("BRK.B"));
        assertThat(result.refused())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("7203.T is not a symbol that Alpaca accepts"),
                        line -> assertThat(line).startsWith("Alpaca's AB is mostly bad"),
                        line -> assertThat(line).startsWith("Alpaca has no bars of CD"));
        assertThat(result.notes()).contains("Alpaca has no indices, so it was not asked for VIX");
    }

    @Test
    void aWrongKeyFailsTheJobAtOnceAndIsKeptNowhere() {
        useDailyBarsOf("AB");
        app.environment.put("BARCAST_ALPACA_SECRET_KEY", "a-mistyped-secret");

        Job job = app.readSources("");

        assertThat(job.state()).isEqualTo(JobState.FAILED);
        assertThat(job.failure().reason()).isEqualTo(FailureReason.BAD_INPUT);
        assertThat(job.failure().message()).startsWith("BARCAST_ALPACA_KEY_ID: Alpaca refused the key with status 401");
        assertThat(alpaca.requests).hasSize(1);
        assertThat(Json.write(List.of(job, app.barcast.jobs().logs(job.id(), 0))))
                .doesNotContain("a-mistyped-secret", AlpacaStandIn.KEY_ID);
    }

    @Test
    void aVendorThatGoesDownHalfWayUsesUpTheRetriesAndStoresNothing() {
        useDailyBarsOf("AB", "CD");
        List.of("AB", "CD").forEach(symbol -> alpaca.bars.put(symbol, generated(symbol, Interval.DAY, 30)));
        alpaca.upFor = 1;
        app.environment.put("BARCAST_ALPACA_RETRIES", "0");

        long id = app.readSources("retries: 1").id();
        Job job = await().pollInSameThread()
                .atMost(Duration.ofMinutes(1))
                .until(() -> app.finish(id), now -> now.state().isFinal());

        assertThat(job.failure().reason()).isEqualTo(FailureReason.SOURCE_UNAVAILABLE);
        assertThat(job.failure().message()).endsWith("a request failed with status 503");
        assertThat(List.of(app.count("job_attempt"), app.count("bar"))).containsExactly(2L, 0L);
    }

    @Test
    void aVendorThatHasNothingAtAllFailsTheJob() {
        useDailyBarsOf("AB");

        assertThat(app.readSources("").failure().message()).contains("no bars for any symbol of 'mine'");
    }

    @Test
    void aBarThatHasNotEndedByTheVendorsDelayIsLeftForTheNextNight() {
        var tables = new AlpacaTables(Samples.DAILY, Instant.parse("2024-06-10T19:50:00Z"));
        Function<String, List<AlpacaApi.Bar>> day =
                start -> List.of(new AlpacaApi.Bar(Instant.parse(start), 1, 2, 1, 2, 3));

        assertThat(tables.bars("AB", day.apply("2024-06-07T04:00:00Z"))).isPresent();
        assertThat(tables.bars("AB", day.apply("2024-06-10T04:00:00Z"))).isEmpty();
    }

    @Test
    void aTestThatSetsAKeyAndNoStandInIsRefusedBeforeAnyRequest() {
        app.environment.putAll(Map.of("BARCAST_ALPACA_KEY_ID", "id", "BARCAST_ALPACA_SECRET_KEY", "secret"));

        assertThatThrownBy(() -> AlpacaSettings.from(new Environment(app.environment)))
                .hasMessageStartingWith("BARCAST_ALPACA_URL");
    }
}

package io.barcast.bars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.barcast.market.Bars;
import io.barcast.market.CalendarSpec;
import io.barcast.market.CorporateAction;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HealthTest {
    private static Loading loading;

    @BeforeAll
    static void open() {
        loading = new Loading();
    }

    @AfterAll
    static void close() {
        loading.close();
    }

    /** Without staleness, which depends on the day on which the test runs. */
    private static List<String> findings(String symbol) {
        return loading.market().health().findings(symbol, null, null).first().stream()
                .filter(finding -> finding.kind() != FindingKind.STALE)
                .map(finding -> finding.timestamp() + " " + finding.kind().label() + ": " + finding.text())
                .toList();
    }

    private static SeriesHealth health(String symbol, String now) {
        return new StoredHealth(loading.app().jdbi, Clock.fixed(Instant.parse(now), ZoneOffset.UTC))
                .list(HealthQuery.ALL).stream()
                        .filter(series -> series.symbol().equals(symbol))
                        .findFirst()
                        .orElseThrow();
    }

    private static void checkAgainWhole(String symbol) {
        loading.app().jdbi.useHandle(handle -> {
            handle.execute("delete from finding using series where id = series_id and symbol = ?", symbol);
            handle.execute("delete from finding_count using series where id = series_id and symbol = ?", symbol);
            handle.execute("update series set checked = false where symbol = ?", symbol);
        });
        Inspector.catchUp(loading.app().jdbi);
    }

    @Test
    void aSplitIsFlaggedOnItsNightUntilItIsRecordedAndAgainOnceThatIsUndone() {
        Bars bars = Samples.scaled(Samples.daily("SPLIT", 42), bar -> bar < 40 ? 2 : 1, bar -> 1);

        assertThat(loading.app().ingest(bars.slice(0, 40)).findings()).isEqualTo(Findings.NONE);
        assertThat(loading.app().ingest(bars.slice(40, 41)).findings().first())
                .extracting(SymbolFinding::kind, SymbolFinding::date)
                .containsExactly(tuple(FindingKind.POSSIBLE_SPLIT, bars.date(40)));
        assertThat(loading.app().ingest(bars.slice(39, 42)).findings()).isEqualTo(Findings.NONE);
        assertThat(health("SPLIT", "2019-03-04T23:00:00Z").summary()).isEqualTo("1 possible split");

        long split = loading.actions(Loading.split(bars, 40, 2)).id();
        assertThat(health("SPLIT", "2019-03-04T23:00:00Z").status()).isEqualTo(SeriesHealth.HealthStatus.OK);

        assertThat(loading.market().undo(split, false).notes())
                .singleElement()
                .asString()
                .contains("2:1 split");
        assertThat(findings("SPLIT")).hasSize(1);
    }

    @Test
    void aSplitThatMatchesNoJumpIsFlaggedOnceItsBarsArrive() {
        Bars bars = Samples.daily("FLAT", 30);
        loading.bars(bars.slice(0, 20));
        loading.actions(Loading.split(bars, 25, 3));
        assertThat(findings("FLAT")).isEmpty();

        loading.bars(bars.slice(20, 30));
        assertThat(findings("FLAT"))
                .containsExactly(
                        "2019-02-07 unmatched-action: the split of 3 on 2019-02-07 matches no jump, and is not applied");
    }

    @Test
    void aGapGoesWhenItIsFilledAndComesBackWhenThatIsUndoneOrTheSymbolIsRestored() {
        Bars bars = Samples.daily("HOLE", 20);
        loading.bars(bars.filter(bar -> bar != 5));
        long filling = loading.bars(bars.slice(5, 6));
        assertThat(findings("HOLE")).isEmpty();

        loading.market().undo(filling, false);
        loading.market().undo(loading.market().deleteBars("HOLE", null).id(), false);
        assertThat(findings("HOLE")).containsExactly("2019-01-09 gap: the bar is missing");
    }

    @Test
    void aNewHolidayClosesTheGapThatItLeft() {
        String calendar =
                "{\"name\": \"own\", \"zone\": \"UTC\", \"open\": \"09:00\", \"close\": \"17:00\", \"holidays\": [%s]}";
        loading.market().calendars().apply(List.of(Json.read(calendar.replace("%s", ""), CalendarSpec.class)));
        loading.app().run("kind: ingest\ncalendar: own", Samples.file(Samples.daily("OWN", 20)));
        assertThat(findings("OWN")).containsExactly("2019-01-21 gap: the bar is missing");

        loading.market()
                .calendars()
                .apply(List.of(Json.read(calendar.replace("%s", "\"2019-01-21\""), CalendarSpec.class)));
        assertThat(findings("OWN")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "DAY, 2024-07-03, 2024-07-05T19:59:00Z, 0, false",
        "DAY, 2024-07-03, 2024-07-05T20:00:00Z, 1, false",
        "DAY, 2024-07-03, 2024-07-08T20:00:00Z, 2, true",
        "DAY, 2024-07-02, 2024-07-05T00:00:00Z, 1, true",
        // A Friday's bars last over the weekend, until Monday's close.
        "DAY, 2025-03-07, 2025-03-10T19:59:00Z, 0, false",
        // Thanksgiving, and the half day after it.
        "DAY, 2025-11-26, 2025-11-28T17:00:00Z, 0, false",
        "DAY, 2025-11-26, 2025-11-28T18:00:00Z, 1, false",
        "WEEK, 2024-06-24, 2024-07-03T23:00:00Z, 0, false",
        "WEEK, 2024-06-24, 2024-07-06T00:00:00Z, 4, false",
        "WEEK, 2024-06-24, 2024-07-13T00:00:00Z, 9, true"
    })
    void aSeriesIsStaleAfterOneMissedNightOrOnceItsPeersHavePassedIt(
            Interval interval, LocalDate last, Instant now, int behind, boolean stale) {
        Function<LocalDate, StoredSeries> endingOn = date -> StoredSeries.of(
                "A",
                1,
                false,
                new StoredSeries.Loaded(1, ExchangeCalendar.NYSE.clock(interval), 0, Interval.dayStamp(date)));
        StoredSeries series = endingOn.apply(last);
        StoredSeries peer = interval == Interval.DAY ? endingOn.apply(LocalDate.of(2024, 7, 3)) : series;
        var staleness = new Staleness(List.of(series, peer, peer), now);

        assertThat(staleness.behind(series)).isEqualTo(behind);
        assertThat(staleness.isStale(series)).isEqualTo(stale);
    }

    @ParameterizedTest
    @CsvSource({"1, DAY", "2, DAY", "3, DAY", "4, FIVE_MINUTES"})
    void theFindingsAfterAnyRunOfLoadsAndUndosAreThoseOfTheWholeSeries(int seed, Interval interval) {
        var random = new SplittableRandom(seed);
        String symbol = "RUN" + seed;
        int size = interval.isIntraday() ? 400 : 40;
        Bars market = Samples.market(interval, 0).bars(symbol).slice(0, size);
        Bars right = Samples.scaled(market, bar -> bar < size * 0.39 ? 3 : 1, bar -> 1);
        double[] slips = {1, 1, 1, 1, 1, 100, 0.1, 2};
        List<Long> loads = new ArrayList<>();
        loading.bars(right.slice(size / 2, size / 2 + 1));
        Set<String> kinds = new HashSet<>();
        for (int step = 0; step < 25; step++) {
            int from = random.nextInt(size - 1);
            Bars some = right.slice(from, Math.min(size, from + 1 + random.nextInt(size / 5)));
            if (step % 4 == 3) {
                loading.market().undo(loads.remove(random.nextInt(loads.size())), true);
            } else if (step == 9) {
                CorporateAction split = Loading.split(right, (int) Math.ceil(size * 0.39), 3);
                loads.add(loading.run(true, loader -> loader.load("actions.csv", List.of(split)))
                        .id());
            } else {
                loads.add(loading.replace(Samples.scaled(some, bar -> slips[random.nextInt(slips.length)], bar -> 1)));
            }
            List<String> kept = findings(symbol);
            SeriesHealth counted = health(symbol, "2025-01-01T00:00:00Z");
            checkAgainWhole(symbol);

            assertThat(kept).as("step %d", step).isEqualTo(findings(symbol));
            assertThat(counted).isEqualTo(health(symbol, "2025-01-01T00:00:00Z"));
            counted.findings().forEach(found -> kinds.add(found.kind().label()));
        }
        assertThat(kinds).contains("bad-bar", "gap", "possible-split");
    }
}

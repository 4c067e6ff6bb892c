package io.barcast.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.bars.BarStore;
import io.barcast.bars.CoverageReport;
import io.barcast.bars.StoredSeries;
import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.Coverage;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ResampledBarsTest {
    private final TestApp app = new TestApp();
    private final BarStore store = app.stores.bars();
    private final Bars minutes = new GeneratedMarket(
                    3, ExchangeCalendar.NYSE.clock(Interval.MINUTE), Samples.range("2024-11-18", "2024-12-06"), 0)
            .bars("A");

    @AfterEach
    void close() {
        app.close();
    }

    private Bars read(Interval interval) {
        StoredSeries series = store.find("A", interval);
        return store.load(series, series.span());
    }

    private List<String> stamps(Interval interval) {
        return Arrays.stream(read(interval).time()).mapToObj(interval::format).toList();
    }

    @Test
    void theDayAfterThanksgivingHasFortyTwoBarsAndNoGap() {
        app.ingest(minutes);
        assertThat(read(Interval.FIVE_MINUTES)
                        .during(Samples.range("2024-11-29", "2024-11-29"))
                        .size())
                .isEqualTo(42);
        for (Interval interval : Interval.values()) {
            assertThat(Coverage.of(read(interval)).gaps()).isZero();
        }
    }

    @Test
    void aLongerBarSumsUpTheRegularHoursOfItsSessions() {
        app.ingest(minutes);
        app.run(
                "kind: ingest\ninterval: 1m",
                Samples.text("A.csv", "time,open,high,low,close,volume\n2024-11-29 13:05,1,9999,1,1,5"));
        Bars week = minutes.during(Samples.range("2024-11-25", "2024-11-29"));
        Bars weeks = read(Interval.WEEK);
        assertThat(stamps(Interval.WEEK)).containsExactly("2024-11-18", "2024-11-25", "2024-12-02");
        assertThat(new double[] {weeks.open()[1], weeks.high()[1], weeks.low()[1], weeks.close()[1], weeks.volume()[1]})
                .containsExactly(
                        week.open()[0],
                        Arrays.stream(week.high()).max().orElseThrow(),
                        Arrays.stream(week.low()).min().orElseThrow(),
                        week.close()[week.size() - 1],
                        Arrays.stream(week.volume()).sum());
        StoredSeries days = store.find("A", Interval.DAY);
        assertThat(store.hasAtLeast(days, days.from(), days.to(), 14)).isTrue();
        assertThat(store.hasAtLeast(days, days.from(), days.to(), 15)).isFalse();
    }

    @Test
    void anUnfinishedBarIsLeftOutAtEitherEnd() {
        app.ingest(minutes.slice(2, minutes.size() - 1));
        assertThat(stamps(Interval.FIVE_MINUTES))
                .startsWith("2024-11-18T14:35:00Z")
                .endsWith("2024-12-06T20:50:00Z");
        assertThat(stamps(Interval.DAY)).startsWith("2024-11-19").endsWith("2024-12-05");
        assertThat(stamps(Interval.WEEK)).containsExactly("2024-11-25");
    }

    @Test
    void aModelNeverSeesAWeekThatEndsAfterItsDate() {
        app.ingest(minutes);
        Bars seen = store.loadFor(
                store.find("A", Interval.WEEK),
                Samples.range("2024-12-04", "2024-12-04"),
                Samples.tiny(Preset.NOVA),
                false);
        assertThat(seen.date(seen.size() - 1)).hasToString("2024-11-25");
        assertThat(ExchangeCalendar.NYSE.clock(Interval.WEEK).lastEndBy(LocalDate.of(2024, 12, 4)))
                .hasToString("2024-11-29");
    }

    @Test
    void coverageNamesGapsMovesAndAbsentSymbols() {
        app.ingest(Samples.scaled(minutes, i -> i < 1000 ? 1 : 2, i -> 1).filter(i -> i < 388 || i > 392));
        CoverageReport.Result result = app.barcast.market().coverage(List.of("a", "B"), null, null);
        assertThat(result.absent()).containsExactly("B");
        assertThat(result.series().get(0).longestGaps())
                .containsExactly(new Coverage.Gap("2024-11-18T20:58:00Z", "2024-11-19T14:32:00Z", 5));
        assertThat(result.series().get(0).firstMoves())
                .extracting(Coverage.Move::timestamp)
                .containsExactly(Interval.MINUTE.format(minutes.time()[1000]));
    }
}

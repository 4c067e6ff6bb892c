package io.barcast.bars;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.market.Resampling;
import io.barcast.testing.Markets;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.LocalDate;
import java.util.Arrays;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test has symbols of its own, in one database. */
class ExtendedHistoryTest {
    private static final DateRange HISTORY = Samples.range("2024-06-03", "2024-06-12");
    private static final TestApp APP = new TestApp();
    private static final BarStore STORE = new BarStore(APP.jdbi);

    @AfterAll
    static void close() {
        APP.close();
    }

    private static Bars fine(String symbol) {
        return Markets.bars(symbol, ExchangeCalendar.NYSE, Interval.THIRTY_MINUTES, "2024-06-03", "2024-06-28");
    }

    private static Bars whole(Interval interval, Bars fine) {
        return Resampling.to(interval, fine, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private static Bars since(String date, Bars bars) {
        return bars.during(Samples.range(date, "2024-12-31"));
    }

    private static Bars read(String symbol, Interval interval) {
        StoredSeries series = STORE.find(symbol, interval);
        return STORE.load(series, series.span());
    }

    @Test
    void nightlyBarsCarryTheDaysAndWeeksOnAndLeaveTheLoadedOnesAsTheyAre() {
        Bars fine = fine("A");
        Bars days = whole(Interval.DAY, fine);
        Bars official = Samples.scaled(days.during(HISTORY), i -> 1.001, i -> 2);
        APP.ingest(official, since("2024-06-10", fine.slice(0, fine.size() - 1)));

        Bars expected = official.followedBy(days.during(Samples.range("2024-06-13", "2024-06-27")));
        assertThat(read("A", Interval.DAY).close()).isEqualTo(expected.close());
        assertThat(read("A", Interval.WEEK).volume())
                .hasSize(3)
                .containsExactly(Arrays.copyOf(whole(Interval.WEEK, expected).volume(), 3));
        StoredSeries series = STORE.find("A", Interval.DAY);
        assertThat(series.to()).hasToString("2024-06-27");
        assertThat(STORE.hasAtLeast(series, series.from(), series.to(), 18)).isTrue();
        assertThat(STORE.hasAtLeast(series, series.from(), series.to(), 19)).isFalse();
        assertThat(STORE.load(series, Samples.range("2024-06-20", "2024-06-20")).size())
                .isOne();
        assertThat(STORE.load(series, Samples.range("2024-06-04", "2024-06-05")).size())
                .isEqualTo(2);
    }

    @Test
    void dailyBarsCarryLoadedWeeksOn() {
        Bars days = whole(Interval.DAY, fine("W"));
        APP.ingest(whole(Interval.WEEK, days).slice(0, 3), since("2024-06-20", days));
        assertThat(read("W", Interval.WEEK).close())
                .isEqualTo(whole(Interval.WEEK, days).close());
    }

    /** The nightly bars overlap the history or not, start on the ex-date or before it, and allow for the split or not. */
    @ParameterizedTest
    @CsvSource({
        "B, 2024-06-10, 2024-06-18, false",
        "C, 2024-06-13, 2024-06-13, false",
        "D, 2024-06-10, 2024-06-18, true",
        "E, 2024-06-13, 2024-06-18, true"
    })
    void aSplitAfterTheHistorysEndAdjustsTheHistoryOnce(
            String symbol, String nightsFrom, LocalDate exDate, boolean applied) {
        Bars truth = fine(symbol);
        Bars traded = Samples.scaled(
                truth,
                i -> truth.date(i).isBefore(exDate) ? 4 : 1,
                i -> truth.date(i).isBefore(exDate) ? 0.25 : 1);
        APP.ingest(whole(Interval.DAY, traded).during(HISTORY), since(nightsFrom, applied ? truth : traded));
        APP.run("kind: ingest", Samples.text("splits.csv", "date,symbol,split\n" + exDate + "," + symbol + ",4\n"));

        assertThat(read(symbol, Interval.DAY).close())
                .containsExactly(whole(Interval.DAY, truth).close(), within(1e-9));
        assertThat(read(symbol, Interval.DAY).volume())
                .containsExactly(whole(Interval.DAY, truth).volume(), within(1e-3));
        assertThat(STORE.loadUnadjusted(STORE.find(symbol, Interval.DAY), HISTORY)
                        .open()[0])
                .isEqualTo(traded.open()[0]);
    }

    @ParameterizedTest
    @CsvSource({"F, 2024-06-10", "G, 2024-06-13"})
    void aDividendOnTheFirstLaterDayAdjustsTheHistoryOnce(String symbol, String nightsFrom) {
        Bars days = whole(Interval.DAY, fine(symbol)).during(HISTORY);
        APP.ingest(days, since(nightsFrom, fine(symbol)));
        APP.run("kind: ingest", Samples.text("dividends.csv", "date,symbol,dividend\n2024-06-13," + symbol + ",0.5\n"));
        int last = days.size() - 1;
        assertThat(read(symbol, Interval.DAY).close()[last]).isCloseTo(days.close()[last] - 0.5, within(1e-9));
    }

    @Test
    void barsThatStartLongAfterTheHistoryOrAtOtherPricesAreNotJoinedToIt() {
        APP.ingest(whole(Interval.DAY, fine("H")).during(HISTORY), since("2024-06-24", fine("H")));
        APP.ingest(whole(Interval.DAY, fine("I")).during(HISTORY), Samples.scaled(fine("I"), i -> 100, i -> 1));
        assertThat(Markets.stamps(read("H", Interval.DAY))).endsWith("2024-06-12");
        assertThat(Markets.stamps(read("I", Interval.DAY))).endsWith("2024-06-12");
    }
}

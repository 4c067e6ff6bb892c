package io.barcast.barfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.Delivery;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.testing.Markets;
import io.barcast.testing.Samples;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    private static final String HEADER = "time,open,high,low,close,volume\n";
    private static final ZoneId NEW_YORK = ExchangeCalendar.NYSE.zone();

    private static ReadOptions with(
            @Nullable ExchangeCalendar calendar, @Nullable String zone, @Nullable Stamps stamps) {
        return new ReadOptions(
                null,
                zone == null ? null : ZoneId.of(zone),
                null,
                null,
                null,
                stamps,
                Map.of(),
                new SymbolCalendars(calendar, Map.of()));
    }

    private static Bars read(String rows, ReadOptions options) {
        List<Delivery> parts = new ArrayList<>();
        new BarFile(Samples.text("AB.csv", HEADER + rows), options, Instant.parse("2026-01-06T17:00:00Z"))
                .read(parts::add);
        return parts.get(0).bars();
    }

    private static void assertAsks(String rows, ReadOptions options, @Nullable String field, String cause) {
        assertThatThrownBy(() -> read(rows, options))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        InvalidInputException.class,
                        refusal -> assertThat(refusal.field()).isEqualTo(field));
    }

    private static String rows(Bars bars, LongFunction<Object> stamp) {
        return IntStream.range(0, bars.size())
                .mapToObj(i -> stamp.apply(bars.time()[i]) + "," + bars.open()[i] + "," + bars.high()[i] + ","
                        + bars.low()[i] + "," + bars.close()[i] + "," + bars.volume()[i] + "\n")
                .collect(Collectors.joining());
    }

    private static LongFunction<Object> clockOf(String zone) {
        return time -> LocalDateTime.ofInstant(Instant.ofEpochSecond(time), ZoneId.of(zone));
    }

    private static String dated(String dates) {
        return Arrays.stream(dates.split(" ", -1))
                .map(date -> "2024-" + date + ",1,2,1,2,5\n")
                .collect(Collectors.joining());
    }

    /** New York's sessions, with thin trading from 07:00 to 18:00 around them. */
    private static Bars withExtendedHours(Interval interval, String from, String to) {
        Bars regular = Markets.bars("AB", ExchangeCalendar.NYSE, interval, from, to);
        var all = new BarsBuilder();
        for (LocalDate date : ExchangeCalendar.NYSE.tradingDays(Samples.range(from, to))) {
            long seven = date.atTime(7, 0).atZone(NEW_YORK).toEpochSecond();
            for (long time = seven; time < seven + 11 * 3600; time += interval.seconds()) {
                all.add(time, 100, 100, 100, 100, interval.seconds());
            }
        }
        IntStream.range(0, regular.size()).forEach(i -> all.add(regular, i));
        return all.build("AB", regular.clock());
    }

    @Test
    void localMidnightWrittenInUtcIsRefusedUntilItsMarketIsKnown() {
        Bars days = Markets.bars("AB", Markets.LONDON, Interval.DAY, "2024-03-18", "2024-04-19");
        String rows = rows(
                days,
                stamp -> Instant.ofEpochSecond(
                        Markets.LONDON.startOf(days.clock().dateOf(stamp))));

        assertAsks(rows, ReadOptions.NONE, "zone", "a day off");
        assertThat(read(rows, with(null, "Europe/London", null)).time()).isEqualTo(days.time());
        assertThat(read(rows, with(Markets.LONDON, null, null)).time()).isEqualTo(days.time());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-04-02T22:00:00Z",
                "2024-04-02T15:00:00Z",
                "2024-04-02 18:30:00",
                "2024-04-02T20:00:00-04:00",
                "1712098800"
            })
    void oneNightsBarThatMayBeOfTheNextDayIsRefused(String stamp) {
        assertAsks(
                stamp + ",1,2,1,2,5\n",
                new ReadOptions(null, null, Interval.DAY, null, null, null, Map.of()),
                "zone",
                "the next day's midnight");
    }

    @ParameterizedTest
    @ValueSource(strings = {"04:00:00Z", "13:30:00Z", "20:00:00Z", "16:00:00", "23:59:59Z", "00:00:00+09:00"})
    void theUsualWaysToStampANewYorkDayKeepItsDate(String time) {
        assertThat(Markets.stamps(read(dated("04-02T" + time + " 04-03T" + time), ReadOptions.NONE)))
                .containsExactly("2024-04-02", "2024-04-03");
    }

    @Test
    void aFridayShowsThatALateTimeIsOfTheWrittenDay() {
        assertThat(Markets.stamps(read(dated("04-04T22:00:00Z 04-05T22:00:00Z"), ReadOptions.NONE)))
                .containsExactly("2024-04-04", "2024-04-05");
    }

    @Test
    void aDayStampedWithSydneysOpenHasSydneysDate() {
        ExchangeCalendar sydney = Markets.calendar("name: asx\nzone: Australia/Sydney\nopen: 10:00\nclose: 16:00");
        assertThat(Markets.stamps(read(dated("01-14T23:00:00Z 01-15T23:00:00Z"), with(sydney, null, null))))
                .containsExactly("2024-01-15", "2024-01-16");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0001-01-01", "00240116", "1/16/0024"})
    void aYearOfFourDigitsIsNeverGivenACentury(String date) {
        Read read = Read.of("AB.csv", HEADER + dated("01-11 01-12") + date + ",1,2,1,2,5\n");
        assertThat(read.rows()).hasSize(2);
        assertThat(read.dropped()).isEqualTo(Map.of("unreadable", 1L));
    }

    @Test
    void aWeeklyFilesExtraRowForItsLastDayNeverReplacesTheWeek() {
        for (String day : List.of("21", "24")) {
            List<String> rows =
                    new ArrayList<>(dated("04-29 05-06 05-13").lines().toList());
            rows.addAll(List.of("2024-05-20,57,63,52,58,5000", "2024-05-" + day + ",57.8,58.3,57.5,58,900"));
            for (int order = 0; order < 2; order++) {
                assertThat(Read.of("AB.csv", HEADER + String.join("\n", rows) + "\n")
                                .rows())
                        .hasSize(4)
                        .endsWith("2024-05-20,AB,57,63,52,58,5000");
                Collections.reverse(rows);
            }
        }
    }

    @Test
    void aWeekThatStartsLateIsKeptAndOneThatEndsEarlyIsNot() {
        assertThat(Markets.stamps(read(dated("04-04 04-08 04-15 04-22"), ReadOptions.NONE)))
                .startsWith("2024-04-01")
                .hasSize(4);
        assertThat(Markets.stamps(read(dated("04-05 04-12 04-19 04-24"), ReadOptions.NONE)))
                .endsWith("2024-04-15");
    }

    @ParameterizedTest
    @ValueSource(strings = {"04-02 04-09 04-16 04-23", "04-03 04-10 04-17", "04-04 04-11 04-18"})
    void weeksThatAreCutInAnotherPlaceAreRefused(String dates) {
        assertAsks(dated(dates), ReadOptions.NONE, null, "prices of another week");
    }

    @Test
    void withNoWeekendOnlyMondayDatesAWeek() {
        ReadOptions always = with(ExchangeCalendar.ALWAYS_OPEN, null, null);
        assertAsks(dated("04-07 04-14 04-21"), always, null, "start on Monday");
        assertThat(read(dated("04-08 04-15 04-22"), always).size()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"2024-03-04, 2024-03-04", "2024-03-04, 2024-03-05", "2024-03-18, 2024-03-22"})
    void anotherMarketsSessionsLoadOnlyOnItsCalendar(String from, String to) {
        for (ExchangeCalendar calendar : List.of(Markets.LONDON, Markets.XETRA, ExchangeCalendar.ALWAYS_OPEN)) {
            Bars bars = Markets.bars("AB", calendar, Interval.FIVE_MINUTES, from, to);
            Bars flat = Samples.scaled(bars, i -> 1, i -> 0);
            assertAsks(rows(bars, Instant::ofEpochSecond), ReadOptions.NONE, "calendar", "calendar nyse");
            assertAsks(rows(flat, Instant::ofEpochSecond), ReadOptions.NONE, "calendar", "outside the hours");
            assertThat(read(rows(bars, clockOf(calendar.zone().getId())), with(calendar, null, null))
                            .regularHours()
                            .time())
                    .isEqualTo(bars.time());
        }
    }

    @Test
    void berlinsOwnClockIsNotTakenForNewYorksExtendedHoursNorUtcForBerlins() {
        Bars bars = Markets.bars("AB", Markets.XETRA, Interval.FIVE_MINUTES, "2024-07-15", "2024-07-19");
        assertAsks(rows(bars, clockOf("Europe/Berlin")), ReadOptions.NONE, "zone", "trading opens at 09:00");
        assertAsks(rows(bars, clockOf("UTC")), with(Markets.XETRA, null, null), "zone", "such as UTC");
    }

    @Test
    void dailyBarsOfEveryWeekendNeedTheirCalendar() {
        Bars days = Markets.bars("AB", ExchangeCalendar.ALWAYS_OPEN, Interval.DAY, "2024-01-01", "2024-06-30");
        String rows = rows(days, Interval.DAY::format);
        assertAsks(rows, ReadOptions.NONE, "calendar", "52 daily bars of AB on weekends");
        assertThat(read(rows, with(ExchangeCalendar.ALWAYS_OPEN, null, null)).size())
                .isEqualTo(182);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1m", "5m", "15m", "30m"})
    void theOpeningBarsVolumeShowsEndStampsAmongExtendedHours(String label) {
        Bars bars = withExtendedHours(Labelled.parse(Interval.class, label), "2024-07-15", "2024-07-19");
        String starts = rows(bars, Instant::ofEpochSecond);
        String ends =
                rows(bars, time -> Instant.ofEpochSecond(time + bars.interval().seconds()));

        assertThat(read(starts, ReadOptions.NONE).time()).isEqualTo(bars.time());
        assertAsks(ends, ReadOptions.NONE, "stamps", "stamped with their ends");
        assertThat(read(ends, with(null, null, Stamps.END)).time()).isEqualTo(bars.time());
        assertAsks(starts, with(null, null, Stamps.END), "stamps", "stamped with their starts");
    }

    @ParameterizedTest
    @CsvSource({"America/Chicago, 08:30", "America/Los_Angeles, 06:30", "America/Sao_Paulo, 10:30", "-05:00, 08:30"})
    void theOpeningBarsVolumeShowsAWrongZoneAmongExtendedHours(String zone, String seemingOpen) {
        Bars bars = withExtendedHours(Interval.FIVE_MINUTES, "2024-03-04", "2024-03-22");
        String rows = rows(bars, clockOf(zone));

        assertAsks(rows, ReadOptions.NONE, "zone", "trading opens at " + seemingOpen);
        assertAsks(rows, with(null, "America/New_York", null), "calendar", "correct the zone");
        assertThat(read(rows, with(null, zone, null)).time()).isEqualTo(bars.time());
    }

    @Test
    void aDayWhoseSecondBarIsTheBusiestRaisesNoAlarm() {
        Bars day = withExtendedHours(Interval.FIVE_MINUTES, "2024-07-15", "2024-07-15");
        int second = day.indexOf(day.regularHours().time()[1]);
        Bars busy = Samples.scaled(day, i -> 1, i -> i == second ? 10 : 1);
        for (Bars bars : List.of(busy, busy.regularHours())) {
            assertThat(read(rows(bars, Instant::ofEpochSecond), ReadOptions.NONE)
                            .time())
                    .isEqualTo(bars.time());
        }
    }

    @Test
    void aFileThatStartsAndEndsInTheMiddleOfADayRaisesNoAlarm() {
        Bars bars = withExtendedHours(Interval.FIVE_MINUTES, "2024-07-15", "2024-07-17");
        var random = new SplittableRandom(1);
        for (int run = 0; run < 150; run++) {
            int from = random.nextInt(bars.size() - 20);
            Bars part = bars.slice(from, random.nextInt(from + 20, bars.size()));
            assertThat(read(rows(part, Instant::ofEpochSecond), ReadOptions.NONE)
                            .time())
                    .isEqualTo(part.time());
        }
    }

    @Test
    void hourlyBarsMustBeCountedFromTheOpen() {
        Bars hours = Markets.bars("AB", ExchangeCalendar.NYSE, Interval.HOUR, "2024-11-25", "2024-11-29");
        String ends = rows(hours, time -> Instant.ofEpochSecond(hours.clock().closes(time)));

        assertThat(read(rows(hours, Instant::ofEpochSecond), ReadOptions.NONE).clock())
                .isEqualTo(hours.clock());
        assertAsks(ends, ReadOptions.NONE, "stamps", "stamped with their ends");
        assertThat(read(ends, with(null, null, Stamps.END)).time()).isEqualTo(hours.time());
        assertAsks(
                rows(hours, time -> Instant.ofEpochSecond(time - 1800)),
                ReadOptions.NONE,
                "calendar",
                "counted from the open");
    }

    @Test
    void aThinlyTradedStockDoesNotPassForLongerBars() {
        Bars thin = Markets.bars("AB", ExchangeCalendar.NYSE, Interval.FIVE_MINUTES, "2024-07-15", "2024-07-16")
                .filter(i -> i % 3 == 0 || i % 18 == 1);
        assertThat(read(rows(thin, Instant::ofEpochSecond), ReadOptions.NONE).interval())
                .isEqualTo(Interval.FIVE_MINUTES);
    }
}

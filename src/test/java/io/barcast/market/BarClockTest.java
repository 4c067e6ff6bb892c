package io.barcast.market;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.testing.Markets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BarClockTest {
    private static final ExchangeCalendar CURRENCIES =
            Markets.calendar("name: fx\nzone: America/New_York\nopen: 17:00\nclose: 17:00");
    private static final ExchangeCalendar RIYADH = Markets.calendar(
            "name: riyadh\nzone: Asia/Riyadh\nopen: 10:00\nclose: 15:00\nweekdays: [Sunday, mon, tue, wed, thu]");

    private static Bars whole(Interval interval, Bars bars) {
        return Resampling.to(interval, bars, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    @Test
    void hoursAreCountedFromTheOpenAndNeverMixRegularWithExtendedTrading() {
        var halfHours = new BarsBuilder();
        long eight = Instant.parse("2024-07-15T12:00:00Z").getEpochSecond();
        for (int i = 0; i < 18; i++) {
            halfHours.add(eight + 1800L * i, i + 1, i + 1, i + 1, i + 1, 1);
        }
        Bars hours = whole(Interval.HOUR, halfHours.build("A", ExchangeCalendar.NYSE.clock(Interval.THIRTY_MINUTES)));

        assertThat(Markets.stamps(hours))
                .extracting(stamp -> stamp.substring(11, 16))
                .containsExactly(
                        "12:00", "13:00", "13:30", "14:30", "15:30", "16:30", "17:30", "18:30", "19:30", "20:00");
        assertThat(hours.volume()).containsExactly(2, 1, 2, 2, 2, 2, 2, 2, 1, 2);
        assertThat(hours.regularHours().open()).containsExactly(4, 6, 8, 10, 12, 14, 16);
        assertThat(hours.clock().closes(hours.time()[8])).isEqualTo(hours.time()[9]);
    }

    @Test
    void onEveryCalendarResamplingLosesNothingLeavesNoGapAndIsTheSameInStepsAsAtOnce() {
        for (ExchangeCalendar calendar :
                List.of(ExchangeCalendar.NYSE, ExchangeCalendar.ALWAYS_OPEN, Markets.XETRA, CURRENCIES, RIYADH)) {
            // These dates hold both changes of clocks, and a holiday.
            Bars fine = Markets.bars("A", calendar, Interval.FIVE_MINUTES, "2024-03-04", "2024-04-14");
            Bars stepwise = fine;
            for (Interval interval : EnumSet.range(Interval.FIFTEEN_MINUTES, Interval.WEEK)) {
                Bars atOnce = whole(interval, fine);
                stepwise = whole(interval, stepwise);
                assertThat(stepwise)
                        .as("%s %s", calendar, interval)
                        .usingRecursiveComparison()
                        .ignoringFields("clock")
                        .isEqualTo(atOnce);
                assertThat(Arrays.stream(atOnce.volume()).sum())
                        .isEqualTo(Arrays.stream(fine.volume()).sum());
                assertThat(Coverage.of(atOnce).missing()).isZero();
            }
        }
    }

    @Test
    void aSessionThatOpensOnTheEveningBeforeHasTheDateOfItsClose() {
        Bars week = Markets.bars("A", CURRENCIES, Interval.HOUR, "2024-07-15", "2024-07-21");
        assertThat(Markets.stamps(week))
                .hasSize(120)
                .startsWith("2024-07-14T21:00:00Z")
                .endsWith("2024-07-19T20:00:00Z");
        assertThat(Markets.stamps(whole(Interval.DAY, week)))
                .hasSize(5)
                .startsWith("2024-07-15")
                .endsWith("2024-07-19");
    }

    @Test
    void aWeekEndsWithItsMarketsLastTradingDay() {
        LocalDate wednesday = LocalDate.of(2024, 7, 17);
        assertThat(List.of(ExchangeCalendar.NYSE, ExchangeCalendar.ALWAYS_OPEN, RIYADH))
                .extracting(calendar -> calendar.clock(Interval.WEEK))
                .extracting(clock ->
                        clock.dateOf(clock.stampOf(wednesday)) + " " + clock.lastDateOf(clock.stampOf(wednesday)))
                .containsExactly("2024-07-15 2024-07-19", "2024-07-15 2024-07-21", "2024-07-14 2024-07-18");
    }

    @Test
    void aUsersHolidaysAndEarlyClosesShapeItsSessions() {
        assertThat(Markets.bars("A", Markets.XETRA, Interval.FIVE_MINUTES, "2024-12-23", "2024-12-24")
                        .size())
                .isEqualTo(102);
        assertThat(Markets.stamps(Markets.bars("A", Markets.XETRA, Interval.HOUR, "2024-12-30", "2024-12-30")))
                .hasSize(5)
                .endsWith("2024-12-30T12:00:00Z");
        assertThat(Json.read(Json.write(Markets.XETRA), ExchangeCalendar.class)).isEqualTo(Markets.XETRA);
    }

    @Test
    void aCopyOfTheListedNyseHasTheSameSessions() {
        ExchangeCalendar copy =
                Markets.calendar(Json.write(ExchangeCalendar.NYSE.described()).replace("nyse", "copy"));
        assertThat(LocalDate.of(1990, 1, 1).datesUntil(LocalDate.of(2041, 1, 1)))
                .allMatch(date -> copy.session(date).equals(ExchangeCalendar.NYSE.session(date)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Europe/Berlin|Berlin|zone: must be a time zone",
                "09:00|9am|open: must be a time of day",
                "17:30|17:32|close: must be a time of day in whole five minutes",
                "14:00|18:00|between the open and the usual close",
                "2024-12-30|2024-12-24|is a holiday",
                "2024-12-30|2024-12-28|is not on one of the calendar's weekdays",
                "2024-05-01|01.05.2024|must be a date",
                "holidays|holiday|did you mean",
                "name: xetra|name: Xetra DE|name: must be",
                "open: 09:00|weekdays: [mo]|is not one of mon"
            })
    void aMistakeInACalendarIsRefusedWithItsField(String right, String wrong, String cause) {
        String text = Markets.XETRA_YAML.replace(right, wrong) + (wrong.startsWith("weekdays") ? right : "");
        assertThatThrownBy(() -> Markets.specs(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}

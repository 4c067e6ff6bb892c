package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.BarClock;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A row's date and time as it is written. What it means can depend on its symbol's calendar.
 *
 * @param time null for a date alone
 * @param own the zone that the text itself names
 * @param given the zone that the user or the file's layout names
 */
record Stamp(
        LocalDate written,
        @Nullable LocalTime time,
        @Nullable ZoneId own,
        @Nullable ZoneId given) {
    /** No market's clock is more than 13 hours ahead of UTC, so no earlier time is the next day's midnight. */
    private static final int EARLIEST_EVE_HOUR = 11;

    /** In epoch seconds. A time with no zone at all is on the exchange's clock. */
    long instant(ExchangeCalendar calendar) {
        if (time == null) {
            return Interval.dayStamp(written);
        }
        ZoneId zone = own != null ? own : requireNonNullElse(given, calendar.zone());
        return zone instanceof ZoneOffset offset
                ? written.toEpochSecond(time, offset)
                : written.atTime(time).atZone(zone).toEpochSecond();
    }

    /**
     * The date of a daily bar or an action. It is the written one, unless the user names the zone in which an instant
     * falls, or the instant is one that vendors stamp the exchange's day with.
     */
    LocalDate date(ExchangeCalendar calendar) {
        if (time == null || time.equals(LocalTime.MIDNIGHT)) {
            return written;
        }
        long instant = instant(calendar);
        return own != null && given != null
                ? LocalDate.ofInstant(Instant.ofEpochSecond(instant), given)
                : requireNonNullElse(dayMarkedBy(instant, calendar), written);
    }

    /** Whether it may be the next day's midnight on some other clock, with nothing to say that it is not. */
    boolean mayBeTheNextDay(ExchangeCalendar calendar) {
        return given == null
                && time != null
                && time.getHour() >= EARLIEST_EVE_HOUR
                && time.toSecondOfDay() % 1800 == 0
                && dayMarkedBy(instant(calendar), calendar) == null;
    }

    /** Whether it is the start of a day, as written or at the exchange. */
    boolean startsADay(ExchangeCalendar calendar) {
        return time == null || time.equals(LocalTime.MIDNIGHT) || instant(calendar) == calendar.startOf(date(calendar));
    }

    /** The stamp of the bar that it names. */
    long on(BarClock clock) {
        ExchangeCalendar calendar = clock.calendar();
        if (clock.interval().isIntraday()) {
            return instant(calendar);
        }
        LocalDate date = date(calendar);
        return clock.stampOf(
                clock.interval() == Interval.WEEK && WeekDates.isEve(calendar, date) ? date.plusDays(1) : date);
    }

    /** The exchange's date, if the instant is the start of that day, its open or its close. */
    private static @Nullable LocalDate dayMarkedBy(long instant, ExchangeCalendar calendar) {
        LocalDate date = calendar.dateOf(instant);
        boolean marks = instant == calendar.startOf(date)
                || instant == calendar.at(date, calendar.week().open())
                || instant == calendar.at(date, calendar.week().close())
                || instant == calendar.session(date).close();
        return marks ? date : null;
    }
}

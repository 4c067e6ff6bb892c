package io.barcast.market;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** The trading days and regular hours of the New York Stock Exchange. */
public final class ExchangeCalendar {
    public static final ZoneId ZONE = ZoneId.of("America/New_York");
    public static final int FULL_SESSION_SECONDS = 390 * 60;

    private static final LocalTime OPEN = LocalTime.of(9, 30);

    /** A day's regular hours in epoch seconds. They are empty, and lie at the usual open, when the exchange is shut. */
    public record Session(long open, long close) {
        public boolean holds(long barStart) {
            return barStart >= open && barStart < close;
        }

        /** Whether the exchange opens, but closes early. */
        public boolean isShort() {
            return close > open && close - open < FULL_SESSION_SECONDS;
        }
    }

    private ExchangeCalendar() {}

    public static boolean isTradingDay(LocalDate date) {
        return date.getDayOfWeek().getValue() <= DayOfWeek.FRIDAY.getValue() && !Holidays.isClosed(date);
    }

    public static Session session(LocalDate date) {
        long open = date.atTime(OPEN).atZone(ZONE).toEpochSecond();
        return new Session(
                open,
                isTradingDay(date)
                        ? date.atTime(Holidays.close(date)).atZone(ZONE).toEpochSecond()
                        : open);
    }

    /** The last trading day before this date. */
    public static LocalDate previous(LocalDate date) {
        LocalDate day = date.minusDays(1);
        while (!isTradingDay(day)) {
            day = day.minusDays(1);
        }
        return day;
    }

    /** This date if it is a trading day, or else the last one before it. */
    public static LocalDate onOrBefore(LocalDate date) {
        return previous(date.plusDays(1));
    }

    /** This date if it is a trading day, or else the next one. */
    public static LocalDate onOrAfter(LocalDate date) {
        LocalDate day = date;
        while (!isTradingDay(day)) {
            day = day.plusDays(1);
        }
        return day;
    }

    /** The stamp of every bar of regular hours in these dates. */
    public static LongStream stamps(Interval interval, DateRange range) {
        List<LocalDate> days = tradingDays(range);
        if (!interval.isIntraday()) {
            return days.stream().mapToLong(interval::stampOf).distinct();
        }
        return days.stream()
                .map(ExchangeCalendar::session)
                .flatMapToLong(session ->
                        LongStream.iterate(session.open(), session::holds, time -> time + interval.seconds()));
    }

    public static List<LocalDate> tradingDays(DateRange range) {
        return range.from()
                .datesUntil(range.to().plusDays(1))
                .filter(ExchangeCalendar::isTradingDay)
                .toList();
    }

    /** The session of each bar's date. */
    public static Session[] sessions(Bars bars) {
        Session[] sessions = new Session[bars.size()];
        int[] starts = bars.dayStarts();
        for (int day = 0; day + 1 < starts.length; day++) {
            Arrays.fill(sessions, starts[day], starts[day + 1], session(bars.date(starts[day])));
        }
        return sessions;
    }

    /** Drops intraday bars that start outside regular hours. */
    public static Bars regularHours(Bars bars) {
        if (!bars.interval().isIntraday()) {
            return bars;
        }
        Session[] sessions = sessions(bars);
        return bars.filter(i -> sessions[i].holds(bars.time()[i]));
    }
}

package io.barcast.market;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * When bars of one length start and end on one calendar. Times are epoch seconds: an intraday bar is stamped with its
 * start, and a daily or weekly bar with midnight UTC of its date, which for a week is its Monday.
 */
public record BarClock(ExchangeCalendar calendar, Interval interval) {
    /** Bars in a full regular session; 1 for daily and weekly bars. */
    public int barsPerSession() {
        return interval.isIntraday() ? calendar.fullSessionSeconds() / interval.seconds() : 1;
    }

    /** How many sessions this many bars fill, rounded up. */
    public int sessionsIn(int bars) {
        return (bars + barsPerSession() - 1) / barsPerSession();
    }

    public LocalDate dateOf(long time) {
        return LocalDate.ofInstant(Instant.ofEpochSecond(time), zone());
    }

    /** The earliest stamp that a bar of this date can have. */
    public long startOf(LocalDate date) {
        return date.atStartOfDay(zone()).toEpochSecond();
    }

    /** The first stamp after all bars of this date. */
    public long endOf(LocalDate date) {
        return startOf(date.plusDays(1));
    }

    /** The earliest stamp of a bar that holds any of this date. */
    public long stampOf(LocalDate date) {
        return interval.isIntraday() ? startOf(date) : interval.dayStamp(date);
    }

    /** The date on which the bar with this stamp ends. */
    public LocalDate lastDateOf(long stamp) {
        return interval == Interval.WEEK ? calendar.onOrBefore(dateOf(stamp).with(DayOfWeek.FRIDAY)) : dateOf(stamp);
    }

    /** The latest date, up to this one, on which a bar of regular hours ends. */
    public LocalDate lastEndBy(LocalDate date) {
        LocalDate day = calendar.onOrBefore(date);
        return lastDateOf(stampOf(day)).isAfter(day) ? calendar.previous(dateOf(stampOf(day))) : day;
    }

    /** When trading in the bar with this stamp starts, in epoch seconds. */
    public long opens(long stamp) {
        if (interval.isIntraday()) {
            return stamp;
        }
        LocalDate date = dateOf(stamp);
        return calendar.session(interval == Interval.WEEK ? calendar.onOrAfter(date) : date)
                .open();
    }

    /** When the bar with this stamp is finished, in epoch seconds. */
    public long closes(long stamp) {
        return interval.isIntraday()
                ? stamp + interval.seconds()
                : calendar.session(lastDateOf(stamp)).close();
    }

    /** Whether the exchange opens during the bar with this stamp. */
    boolean trades(long stamp) {
        return opens(stamp) < closes(stamp);
    }

    /** The stamp of every bar of regular hours in these dates. */
    public LongStream stamps(DateRange range) {
        Stream<LocalDate> days = calendar.tradingDays(range).stream();
        return interval.isIntraday()
                ? days.map(calendar::session)
                        .flatMapToLong(session ->
                                LongStream.iterate(session.open(), session::holds, time -> time + interval.seconds()))
                : days.mapToLong(this::stampOf).distinct();
    }

    private ZoneId zone() {
        return interval.isIntraday() ? calendar.zone() : ZoneOffset.UTC;
    }
}

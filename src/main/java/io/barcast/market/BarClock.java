package io.barcast.market;

import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * When bars of one length start and end on one calendar. Times are epoch seconds: an intraday bar is stamped with its
 * start, and a daily or weekly bar with midnight UTC of its date, which for a week is {@link TradingWeek#firstDay}.
 *
 * <p>A day has three stretches: before the session, the session, and after it. Intraday bars are counted from the start
 * of each, and the last is cut short at its end, so that no bar mixes regular and extended hours.
 */
public record BarClock(ExchangeCalendar calendar, Interval interval) {
    /** Sessions open and close on multiples of this, so no bar of this length or less is ever cut short. */
    private static final int EVEN_SECONDS = 300;

    private record Stretch(long start, long end) {}

    /** Bars in a full regular session; 1 for daily and weekly bars. */
    public int barsPerSession() {
        return interval.isIntraday() ? (calendar.week().sessionSeconds() - 1) / interval.seconds() + 1 : 1;
    }

    /** How many sessions this many bars fill, rounded up. */
    public int sessionsIn(int bars) {
        return (bars + barsPerSession() - 1) / barsPerSession();
    }

    public LocalDate dateOf(long time) {
        return interval.isIntraday()
                ? calendar.dateOf(time)
                : LocalDate.ofEpochDay(Math.floorDiv(time, TradingWeek.DAY));
    }

    /** The earliest stamp that a bar of this date can have. */
    public long startOf(LocalDate date) {
        return interval.isIntraday() ? calendar.startOf(date) : Interval.dayStamp(date);
    }

    /** The first stamp after all bars of this date. */
    public long endOf(LocalDate date) {
        return startOf(date.plusDays(1));
    }

    /** The earliest stamp of a bar that holds any of this date. */
    public long stampOf(LocalDate date) {
        return startOf(
                interval == Interval.WEEK
                        ? date.with(
                                TemporalAdjusters.previousOrSame(calendar.week().firstDay()))
                        : date);
    }

    /** The stamp of the bar in whose time, or on whose dates, this moment lies. */
    public long stampAt(long moment) {
        if (!interval.isIntraday()) {
            return stampOf(calendar.dateOf(moment));
        }
        long origin = interval.seconds() <= EVEN_SECONDS ? 0 : stretchAt(moment).start();
        return moment - Math.floorMod(moment - origin, interval.seconds());
    }

    /** The date on which the bar with this stamp ends. */
    public LocalDate lastDateOf(long stamp) {
        return interval == Interval.WEEK ? calendar.onOrBefore(dateOf(stamp).plusDays(6)) : dateOf(stamp);
    }

    /** The latest date, up to this one, on which a bar of regular hours ends. */
    public LocalDate lastEndBy(LocalDate date) {
        LocalDate day = calendar.onOrBefore(date);
        return lastDateOf(stampOf(day)).isAfter(day) ? calendar.previous(dateOf(stampOf(day))) : day;
    }

    /** When trading in the bar with this stamp starts. */
    public long opens(long stamp) {
        if (interval.isIntraday()) {
            return stamp;
        }
        LocalDate date = dateOf(stamp);
        return calendar.session(interval == Interval.WEEK ? calendar.onOrAfter(date) : date)
                .open();
    }

    /** When the bar with this stamp is finished. */
    public long closes(long stamp) {
        if (!interval.isIntraday()) {
            return calendar.session(lastDateOf(stamp)).close();
        }
        long whole = stamp + interval.seconds();
        return interval.seconds() <= EVEN_SECONDS
                ? whole
                : Math.min(whole, stretchAt(stamp).end());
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

    /** The stamp of the first bar that starts at or after this moment. */
    public long firstFrom(long moment) {
        long stamp = stampAt(moment);
        while (opens(stamp) < moment || !trades(stamp)) {
            stamp = interval.isIntraday() ? closes(stamp) : stamp + interval.seconds();
        }
        return stamp;
    }

    /** The stamp of the last bar that has ended by this moment. */
    public long lastBy(long moment) {
        long stamp = stampAt(moment - 1);
        while (closes(stamp) > moment || !trades(stamp)) {
            stamp = interval.isIntraday() ? stampAt(stamp - 1) : stamp - interval.seconds();
        }
        return stamp;
    }

    private boolean trades(long stamp) {
        return opens(stamp) < closes(stamp);
    }

    private Stretch stretchAt(long moment) {
        LocalDate date = dateOf(moment);
        ExchangeCalendar.Session session = calendar.session(date);
        if (session.holds(moment)) {
            return new Stretch(session.open(), session.close());
        }
        return moment < session.open()
                ? new Stretch(startOf(date), session.open())
                : new Stretch(session.close(), endOf(date));
    }
}

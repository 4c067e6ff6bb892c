package io.barcast.market;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;

/** The trading days and regular hours of a market. {@code open} and {@code close} are a full day's, in {@code zone}. */
public record ExchangeCalendar(ZoneId zone, LocalTime open, LocalTime close) {
    public static final ExchangeCalendar NYSE =
            new ExchangeCalendar(ZoneId.of("America/New_York"), LocalTime.of(9, 30), LocalTime.of(16, 0));

    /** A day's regular hours in epoch seconds. They are empty, and lie at the usual open, when the exchange is shut. */
    public record Session(long open, long close, boolean closesEarly) {
        public boolean holds(long barStart) {
            return barStart >= open && barStart < close;
        }
    }

    public int fullSessionSeconds() {
        return close.toSecondOfDay() - open.toSecondOfDay();
    }

    /** The date at the exchange at this epoch second. */
    public LocalDate dateOf(long moment) {
        return LocalDate.ofInstant(Instant.ofEpochSecond(moment), zone);
    }

    public boolean isTradingDay(LocalDate date) {
        return date.getDayOfWeek().getValue() <= DayOfWeek.FRIDAY.getValue() && !Holidays.isClosed(date);
    }

    public Session session(LocalDate date) {
        LocalTime end = isTradingDay(date) ? Holidays.close(date) : open;
        return new Session(
                date.atTime(open).atZone(zone).toEpochSecond(),
                date.atTime(end).atZone(zone).toEpochSecond(),
                end.isAfter(open) && end.isBefore(close));
    }

    /** The last trading day that has closed by this moment. */
    public LocalDate lastClosedBy(Instant moment) {
        LocalDate day = onOrBefore(dateOf(moment.getEpochSecond()));
        return session(day).close() <= moment.getEpochSecond() ? day : previous(day);
    }

    /** The last trading day before this date. */
    public LocalDate previous(LocalDate date) {
        return onOrBefore(date.minusDays(1));
    }

    /** This date if it is a trading day, or else the last one before it. */
    public LocalDate onOrBefore(LocalDate date) {
        return nearest(date, -1);
    }

    /** This date if it is a trading day, or else the next one. */
    public LocalDate onOrAfter(LocalDate date) {
        return nearest(date, 1);
    }

    public List<LocalDate> tradingDays(DateRange range) {
        return range.from()
                .datesUntil(range.to().plusDays(1))
                .filter(this::isTradingDay)
                .toList();
    }

    public BarClock clock(Interval interval) {
        return new BarClock(this, interval);
    }

    private LocalDate nearest(LocalDate date, int step) {
        LocalDate day = date;
        while (!isTradingDay(day)) {
            day = day.plusDays(step);
        }
        return day;
    }
}

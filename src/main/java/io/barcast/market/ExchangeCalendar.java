package io.barcast.market;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** The trading days and regular hours of a market. Moments are epoch seconds. As JSON it is a {@link CalendarSpec}. */
public record ExchangeCalendar(String name, TradingWeek week, Holidays holidays) {
    public static final ExchangeCalendar NYSE = new ExchangeCalendar(
            "nyse",
            TradingWeek.of(
                    ZoneId.of("America/New_York"),
                    LocalTime.of(9, 30),
                    LocalTime.of(16, 0),
                    EnumSet.range(DayOfWeek.MONDAY, DayOfWeek.FRIDAY)),
            new NyseHolidays());

    public static final ExchangeCalendar ALWAYS_OPEN = new ExchangeCalendar(
            "24x7",
            TradingWeek.of(ZoneId.of("UTC"), LocalTime.MIDNIGHT, LocalTime.MIDNIGHT, EnumSet.allOf(DayOfWeek.class)),
            Holidays.Listed.NONE);

    public static final List<ExchangeCalendar> BUILT_IN = List.of(NYSE, ALWAYS_OPEN);

    /** A day's regular hours. They are empty, and lie at the usual open, when the exchange is shut. */
    public record Session(long open, long close, boolean closesEarly) {
        public boolean holds(long barStart) {
            return barStart >= open && barStart < close;
        }
    }

    public static Optional<ExchangeCalendar> builtIn(String name) {
        return BUILT_IN.stream().filter(calendar -> calendar.name.equals(name)).findFirst();
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ExchangeCalendar of(CalendarSpec spec) {
        return builtIn(spec.name()).orElseGet(() -> new ExchangeCalendar(spec.name(), spec.week(), spec.listed()));
    }

    /** Holidays that follow from rules are left out, since the calendar's name stands for them. */
    @JsonValue
    CalendarSpec spec() {
        return CalendarSpec.of(name, week, holidays instanceof Holidays.Listed listed ? listed : Holidays.Listed.NONE);
    }

    /** As users read it, with the holidays that follow from rules listed for the years 1990 to 2040. */
    public CalendarSpec described() {
        if (holidays instanceof Holidays.Listed) {
            return spec();
        }
        var listed = new Holidays.Listed(new HashSet<>(), new HashMap<>());
        LocalDate.of(1990, 1, 1)
                .datesUntil(LocalDate.of(2041, 1, 1))
                .filter(week::tradesOn)
                .forEach(date -> {
                    if (holidays.isClosed(date)) {
                        listed.closed().add(date);
                    } else {
                        listed.earlyCloses().compute(date, (day, unused) -> holidays.earlyClose(day));
                    }
                });
        return CalendarSpec.of(name, week, listed);
    }

    /** Whether the other is this calendar, perhaps before or after its holidays were brought up to date. */
    public boolean isSameMarket(ExchangeCalendar other) {
        return name.equals(other.name) && week.equals(other.week);
    }

    public ZoneId zone() {
        return week.zone();
    }

    /** The date at the exchange. An evening on which the next date's session has opened counts as that date. */
    public LocalDate dateOf(long moment) {
        return LocalDateTime.ofInstant(Instant.ofEpochSecond(moment), zone())
                .minusSeconds(Math.min(week.open(), 0))
                .toLocalDate();
    }

    /** The first moment whose {@link #dateOf} is this date. */
    public long startOf(LocalDate date) {
        return at(date, Math.min(week.open(), 0));
    }

    /** The moment at which the exchange's clock shows this many seconds after the date's midnight. */
    public long at(LocalDate date, int seconds) {
        return date.atStartOfDay().plusSeconds(seconds).atZone(zone()).toEpochSecond();
    }

    public boolean isTradingDay(LocalDate date) {
        return week.tradesOn(date) && !holidays.isClosed(date);
    }

    public Session session(LocalDate date) {
        long open = at(date, week.open());
        if (!isTradingDay(date)) {
            return new Session(open, open, false);
        }
        LocalTime early = holidays.earlyClose(date);
        return new Session(open, at(date, early == null ? week.close() : early.toSecondOfDay()), early != null);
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

    @Override
    public String toString() {
        return name + " (" + week + ")";
    }
}

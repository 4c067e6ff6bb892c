package io.barcast.market;

import static java.time.DayOfWeek.FRIDAY;
import static java.time.DayOfWeek.MONDAY;
import static java.time.DayOfWeek.SATURDAY;
import static java.time.DayOfWeek.SUNDAY;
import static java.time.DayOfWeek.THURSDAY;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The New York Stock Exchange's closures and early closes, right from 1990 and by rule for future years. */
final class NyseHolidays implements Holidays {
    /** Days of mourning, September 11 and Hurricane Sandy. */
    private static final Set<LocalDate> SPECIAL_CLOSURES = dates(
            "1994-04-27",
            "2001-09-11",
            "2001-09-12",
            "2001-09-13",
            "2001-09-14",
            "2004-06-11",
            "2007-01-02",
            "2012-10-29",
            "2012-10-30",
            "2018-12-05",
            "2025-01-09");

    private static final Set<LocalDate> SPECIAL_EARLY_CLOSES = dates("1997-12-26", "1999-12-31", "2003-12-26");

    @Override
    public boolean isClosed(LocalDate date) {
        int year = date.getYear();
        boolean byRule = switch (date.getMonth()) {
            // A New Year's Day on a Saturday is not made up for.
            case JANUARY -> observes(date, 1) || (year >= 1998 && isNth(date, 3, MONDAY));
            case FEBRUARY -> isNth(date, 3, MONDAY);
            case MARCH, APRIL -> date.equals(easter(year).minusDays(2));
            case MAY -> date.equals(date.with(TemporalAdjusters.lastInMonth(MONDAY)));
            case JUNE -> year >= 2022 && observes(date, 19);
            case JULY -> observes(date, 4);
            case SEPTEMBER -> isNth(date, 1, MONDAY);
            case NOVEMBER -> isNth(date, 4, THURSDAY);
            case DECEMBER -> observes(date, 25);
            case AUGUST, OCTOBER -> false;
        };
        return byRule || SPECIAL_CLOSURES.contains(date);
    }

    @Override
    public @Nullable LocalTime earlyClose(LocalDate date) {
        return closesEarly(date) ? LocalTime.of(date.getYear() < 1993 ? 14 : 13, 0) : null;
    }

    private static boolean closesEarly(LocalDate date) {
        int year = date.getYear();
        int day = date.getDayOfMonth();
        DayOfWeek weekday = date.getDayOfWeek();
        boolean byRule = switch (date.getMonth()) {
            // Before 2013 a Thursday holiday shortened the Friday after it, not the Wednesday before.
            case JULY ->
                year >= 1995
                        && (day == 3
                                ? weekday != DayOfWeek.WEDNESDAY || year >= 2013
                                : day == 5 && weekday == FRIDAY && year < 2013);
            case NOVEMBER -> year >= 1992 && day > 1 && isNth(date.minusDays(1), 4, THURSDAY);
            case DECEMBER -> day == 24;
            default -> false;
        };
        return byRule || SPECIAL_EARLY_CLOSES.contains(date);
    }

    private static boolean observes(LocalDate date, int dayOfMonth) {
        LocalDate holiday = date.withDayOfMonth(dayOfMonth);
        DayOfWeek weekday = holiday.getDayOfWeek();
        return date.equals(holiday.plusDays(weekday == SATURDAY ? -1 : weekday == SUNDAY ? 1 : 0));
    }

    private static boolean isNth(LocalDate date, int nth, DayOfWeek weekday) {
        return date.getDayOfWeek() == weekday && (date.getDayOfMonth() + 6) / 7 == nth;
    }

    /** Easter Sunday by the anonymous Gregorian algorithm. */
    private static LocalDate easter(int year) {
        int golden = year % 19;
        int century = year / 100;
        int moon = (19 * golden + century - century / 4 - (century - (century + 8) / 25 + 1) / 3 + 15) % 30;
        int toSunday = (32 + 2 * (century % 4) + 2 * (year % 100 / 4) - moon - year % 4) % 7;
        int days = moon + toSunday - 7 * ((golden + 11 * moon + 22 * toSunday) / 451) + 114;
        return LocalDate.of(year, days / 31, days % 31 + 1);
    }

    private static Set<LocalDate> dates(String... dates) {
        return Arrays.stream(dates).map(LocalDate::parse).collect(Collectors.toUnmodifiableSet());
    }
}

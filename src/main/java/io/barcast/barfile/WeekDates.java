package io.barcast.barfile;

import io.barcast.market.BarClock;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * Checks the dates of a file's weekly rows. Vendors date a week by its start or by its end. A row with another date is
 * only some days of a week, or a week that is cut in another place and so holds prices of the next one.
 */
final class WeekDates {
    /** So many odd dates, where they outnumber a symbol's others, are a habit and not an extra row. */
    private static final int HABIT = 3;

    /** What one symbol's rows have shown so far. */
    private static final class Seen {
        final BitSet weeks = new BitSet();
        int odd;
    }

    private final CsvTable table;
    private final boolean byEnd;
    private final Map<String, Seen> symbols = new HashMap<>();

    /** The dates are those of the file's first rows. */
    WeekDates(CsvTable table, Map<ExchangeCalendar, Map<Long, LocalDate>> sample) {
        this.table = table;
        byEnd = count(sample, WeekDates::isEnd) > count(sample, WeekDates::isStart);
        sample.forEach((calendar, dates) -> {
            List<LocalDate> odd = dates.values().stream()
                    .filter(date -> !fits(calendar, date))
                    .sorted()
                    .toList();
            if (2 * odd.size() > dates.size()) {
                throw refusal(calendar, odd.get(0));
            }
        });
    }

    /** Some vendors date a week by the day off before it. */
    static boolean isEve(ExchangeCalendar calendar, LocalDate date) {
        return !calendar.week().tradesOn(date)
                && date.getDayOfWeek().plus(1) == calendar.week().firstDay();
    }

    /**
     * Whether a row is only part of a week. Where weeks are dated by their start, an odd date may also be a week that
     * started late, as at a listing. So it is kept unless the week has a row already, and a later row replaces it.
     */
    boolean isPart(String symbol, BarClock clock, Stamp stamp) {
        Seen seen = symbols.computeIfAbsent(symbol, unused -> new Seen());
        LocalDate date = stamp.date(clock.calendar());
        // Counted from before 1900, the earliest year that is read.
        int week = (int) (Math.floorDiv(stamp.on(clock), Interval.WEEK.seconds()) + 4000);
        if (fits(clock.calendar(), date)) {
            seen.weeks.set(week);
            return false;
        }
        if (++seen.odd >= HABIT && seen.odd > seen.weeks.cardinality()) {
            throw refusal(clock.calendar(), date);
        }
        return byEnd || seen.weeks.get(week);
    }

    private boolean fits(ExchangeCalendar calendar, LocalDate date) {
        return byEnd ? isEnd(calendar, date) : isStart(calendar, date);
    }

    private static boolean isStart(ExchangeCalendar calendar, LocalDate date) {
        BarClock clock = calendar.clock(Interval.WEEK);
        return isEve(calendar, date)
                || !calendar.onOrAfter(clock.dateOf(clock.stampOf(date))).isBefore(date);
    }

    /** With no weekend, a Sunday may as well start a week as end one. */
    private static boolean isEnd(ExchangeCalendar calendar, LocalDate date) {
        BarClock clock = calendar.clock(Interval.WEEK);
        return calendar.week().weekdays().size() < 7
                && !isEve(calendar, date)
                && !clock.lastDateOf(clock.stampOf(date)).isAfter(date);
    }

    private static long count(
            Map<ExchangeCalendar, Map<Long, LocalDate>> sample, BiPredicate<ExchangeCalendar, LocalDate> test) {
        return sample.entrySet().stream()
                .mapToLong(dates -> dates.getValue().values().stream()
                        .filter(date -> test.test(dates.getKey(), date))
                        .count())
                .sum();
    }

    private InvalidInputException refusal(ExchangeCalendar calendar, LocalDate date) {
        return table.fault("has weeks dated by days such as " + name(date.getDayOfWeek()) + " " + date
                + ", but those of the calendar "
                + calendar.name() + " start on " + name(calendar.week().firstDay())
                + ", so each bar would hold prices of another week; load daily bars, which are resampled");
    }

    static String name(DayOfWeek day) {
        return day.getDisplayName(TextStyle.FULL, Locale.ENGLISH);
    }
}

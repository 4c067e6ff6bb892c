package io.barcast.market;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Set;

/**
 * A market's hours in a week with no holiday.
 *
 * @param open seconds after the trading date's midnight; negative where a session opens on the evening before its date
 * @param close the same, and at most a day after the open
 */
public record TradingWeek(ZoneId zone, int open, int close, Set<DayOfWeek> weekdays) {
    static final int DAY = 86_400;

    /** A close of 00:00 is the end of the day. Any other that is not after the open belongs to the next day. */
    static TradingWeek of(ZoneId zone, LocalTime open, LocalTime close, Set<DayOfWeek> weekdays) {
        int end = close.equals(LocalTime.MIDNIGHT) ? DAY : close.toSecondOfDay();
        return new TradingWeek(zone, open.toSecondOfDay() - (open.toSecondOfDay() < end ? 0 : DAY), end, weekdays);
    }

    public int sessionSeconds() {
        return close - open;
    }

    public boolean tradesOn(LocalDate date) {
        return weekdays.contains(date.getDayOfWeek());
    }

    /** Monday, unless trading runs into it from a Sunday or Saturday that follows a break. */
    public DayOfWeek firstDay() {
        DayOfWeek first = DayOfWeek.MONDAY;
        while (weekdays.size() < 7 && weekdays.contains(first.minus(1))) {
            first = first.minus(1);
        }
        return first;
    }

    /** By the convention of 252 for five days a week. */
    public int daysAYear() {
        return weekdays.size() == 7 ? 365 : 252 * weekdays.size() / 5;
    }

    /** Such as 09:30, or 24:00 for the end of the day. */
    public static String clockTime(int seconds) {
        return seconds == DAY
                ? "24:00"
                : LocalTime.MIDNIGHT.plusSeconds(seconds).toString();
    }

    @Override
    public String toString() {
        return clockTime(open) + " to " + clockTime(close) + " in " + zone;
    }
}

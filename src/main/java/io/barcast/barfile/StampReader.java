package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.support.Text;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file's timestamps. Dates and times of day repeat, so each spelling is worked out once. */
final class StampReader {
    private static final Pattern EPOCH = Pattern.compile("(\\d{9,10})(000){0,3}(\\.0*)?");
    private static final Pattern CLOCK = Pattern.compile(
            "(?i)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?\\s*([ap]m)?\\s*(?:(z|utc|gmt)|([-+]\\d\\d(?::?\\d\\d)?))?");
    private static final int MOST_REMEMBERED = 200_000;

    /**
     * @param date as the file writes it, which is a daily bar's date
     * @param zoned whether the text itself fixed the instant
     */
    record Stamp(LocalDate date, long instant, boolean hasTime, boolean zoned) {
        long at(Interval interval) {
            return interval.isIntraday() ? instant : date.toEpochDay() * Interval.DAY.seconds();
        }
    }

    private record TimeOfDay(LocalTime time, @Nullable ZoneOffset offset) {}

    private final ZoneId zone;
    private final @Nullable DateOrder order;
    private final Map<String, LocalDate> dates = new HashMap<>();
    private final Map<String, TimeOfDay> times = new HashMap<>();

    /** Times without a zone of their own are in {@code zone}, or else the exchange's. */
    StampReader(@Nullable ZoneId zone, @Nullable DateOrder order) {
        this.zone = requireNonNullElse(zone, ExchangeCalendar.ZONE);
        this.order = order;
    }

    static String datePart(String text) {
        int end = clockStart(text);
        while (end > 0 && "Tt ,_".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    Stamp read(String text) {
        int clock = clockStart(text);
        Matcher epoch = clock == text.length() && text.indexOf('-') < 0 ? EPOCH.matcher(text) : null;
        if (epoch != null && epoch.matches()) {
            long instant = Long.parseLong(epoch.group(1));
            return new Stamp(Interval.DAY.dateOf(instant), instant, true, true);
        }
        if (dates.size() + times.size() > MOST_REMEMBERED) {
            dates.clear();
            times.clear();
        }
        LocalDate date = dates.computeIfAbsent(datePart(text), part -> Dates.parse(part, order));
        if (clock == text.length()) {
            return new Stamp(date, Interval.DAY.startOf(date), false, false);
        }
        TimeOfDay time = times.computeIfAbsent(text.substring(clock), StampReader::timeOfDay);
        ZoneOffset offset = time.offset();
        long instant = offset == null
                ? date.atTime(time.time()).atZone(zone).toEpochSecond()
                : date.toEpochSecond(time.time(), offset);
        return new Stamp(date, instant, true, offset != null);
    }

    /** Where the time of day starts, or the text's length if it has none. */
    private static int clockStart(String text) {
        int start = text.indexOf(':');
        if (start < 0) {
            return text.length();
        }
        for (int digits = 0; digits < 2 && start > 0 && Character.isDigit(text.charAt(start - 1)); digits++) {
            start--;
        }
        return start;
    }

    private static TimeOfDay timeOfDay(String text) {
        Matcher parts = CLOCK.matcher(text.replace('\u202F', ' '));
        try {
            if (parts.matches()) {
                int hour = Integer.parseInt(parts.group(1));
                if (parts.group(4) != null) {
                    hour = hour % 12 + (parts.group(4).equalsIgnoreCase("pm") ? 12 : 0);
                }
                int second = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
                ZoneOffset offset = parts.group(6) != null ? ZoneOffset.of(parts.group(6)) : null;
                return new TimeOfDay(
                        LocalTime.of(hour, Integer.parseInt(parts.group(2)), second),
                        parts.group(5) != null ? ZoneOffset.UTC : offset);
            }
        } catch (DateTimeException e) {
            throw new UnreadableException(Text.quote(text) + " is no time of day");
        }
        throw new UnreadableException(Text.quote(text) + " is not a time such as 09:30:00 or 14:30:00Z");
    }
}

package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.support.Text;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file's timestamps. Dates and times of day repeat, so each spelling is worked out once. */
final class StampReader {
    private static final Pattern EPOCH = Pattern.compile("(-?\\d{9,10})(000){0,3}([.,]0*)?");
    /** 20240131093000 or 20240131 0930. No epoch from 1977 to 2030 starts like these. */
    private static final Pattern COMPACT =
            Pattern.compile("((?:19|20)\\d\\d[01]\\d[0-3]\\d)[ T_]?(\\d\\d)(\\d\\d)(\\d\\d)?(Z?)");
    /** Days from the end of 1899, as spreadsheets count them. */
    private static final Pattern SERIAL = Pattern.compile("[2-6]\\d{4}([.,]\\d+)?");

    private static final LocalDate SERIAL_ORIGIN = LocalDate.of(1899, 12, 30);
    private static final Pattern BARE_CLOCK = Pattern.compile("\\d{1,6}");
    private static final Pattern CLOCK = Pattern.compile(
            "(?i)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?\\s*([ap]m)?\\s*(?:(?:utc|gmt)?([-+]\\d\\d(?::?\\d\\d)?)(?:\\[.*])?|([a-z][a-z_/]*))?");
    private static final ZoneId EASTERN = ZoneId.of("America/New_York");
    private static final Map<String, ZoneId> ZONE_NAMES = Map.of(
            "Z",
            ZoneOffset.UTC,
            "UTC",
            ZoneOffset.UTC,
            "GMT",
            ZoneOffset.UTC,
            "ET",
            EASTERN,
            "EST",
            EASTERN,
            "EDT",
            EASTERN);
    private static final int MOST_REMEMBERED = 200_000;

    private record TimeOfDay(LocalTime time, @Nullable ZoneId zone) {}

    private final @Nullable ZoneId given;
    private final @Nullable DateOrder order;
    private final Map<String, LocalDate> dates = new HashMap<>();
    private final Map<String, TimeOfDay> times = new HashMap<>();

    /** See {@link Stamp} for the zone that is {@code given}. */
    StampReader(@Nullable ZoneId given, @Nullable DateOrder order) {
        this.given = given;
        this.order = order;
    }

    /** Of times that carry none. */
    ZoneId zone(ExchangeCalendar calendar) {
        return requireNonNullElse(given, calendar.zone());
    }

    /** Joins two cells. The second may be a whole timestamp, or a time without colons: 93000 or 0930. */
    static String join(String date, String time) {
        if (time.isEmpty() || hasDate(time)) {
            return time.isEmpty() ? date : time;
        }
        String clock = time;
        if (BARE_CLOCK.matcher(time).matches()) {
            String digits = time.length() > 4
                    ? "0".repeat(6 - time.length()) + time
                    : "0".repeat(4 - time.length()) + time + "00";
            clock = digits.substring(0, 2) + ":" + digits.substring(2, 4) + ":" + digits.substring(4);
        }
        return datePart(date) + " " + clock;
    }

    static boolean hasDate(String text) {
        return clockStart(text) > "hhmmss".length() || text.indexOf('/') == 1 || text.indexOf('/') == 2;
    }

    static String datePart(String text) {
        int end = clockStart(text);
        while (end > 0 && end < text.length() && "Tt ,_".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    Stamp read(String text) {
        int clock = clockStart(text);
        if (clock == text.length() && text.lastIndexOf('-') <= 0) {
            Stamp stamp = readDigits(text);
            if (stamp != null) {
                return stamp;
            }
        }
        if (dates.size() + times.size() > MOST_REMEMBERED) {
            dates.clear();
            times.clear();
        }
        LocalDate date = dates.computeIfAbsent(datePart(text), part -> Dates.parse(part, order));
        return clock == text.length()
                ? new Stamp(date, null, null, given)
                : at(date, times.computeIfAbsent(text.substring(clock), StampReader::timeOfDay));
    }

    private @Nullable Stamp readDigits(String text) {
        Matcher parts = COMPACT.matcher(text);
        if (parts.matches()) {
            return read(parts.group(1) + " " + parts.group(2) + ":" + parts.group(3) + ":"
                    + requireNonNullElse(parts.group(4), "00") + parts.group(5));
        }
        if (parts.usePattern(EPOCH).matches()) {
            var time = LocalDateTime.ofEpochSecond(Long.parseLong(parts.group(1)), 0, ZoneOffset.UTC);
            return at(time.toLocalDate(), new TimeOfDay(time.toLocalTime(), ZoneOffset.UTC));
        }
        if (parts.usePattern(SERIAL).matches()) {
            double days = Double.parseDouble(text.replace(',', '.'));
            LocalDateTime time = SERIAL_ORIGIN.atStartOfDay().plusSeconds(Math.round(days * Interval.DAY.seconds()));
            return at(time.toLocalDate(), new TimeOfDay(time.toLocalTime(), null));
        }
        return null;
    }

    private Stamp at(LocalDate date, TimeOfDay clock) {
        return new Stamp(date, clock.time(), clock.zone(), given);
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
        Matcher parts = CLOCK.matcher(text.replace('\u202F', ' ').replace('\u00A0', ' '));
        try {
            if (parts.matches()) {
                int hour = Integer.parseInt(parts.group(1));
                if (parts.group(4) != null && hour <= 12) {
                    hour = hour % 12 + (parts.group(4).equalsIgnoreCase("pm") ? 12 : 0);
                }
                int second = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
                return new TimeOfDay(
                        LocalTime.of(hour, Integer.parseInt(parts.group(2)), second),
                        parts.group(5) != null ? ZoneOffset.of(parts.group(5)) : zoneNamed(parts.group(6)));
            }
        } catch (DateTimeException e) {
            throw new UnreadableException(Text.quote(text) + " is no time of day in a known zone");
        }
        throw new UnreadableException(Text.quote(text) + " is not a time such as 09:30:00 or 14:30:00Z");
    }

    private static @Nullable ZoneId zoneNamed(@Nullable String name) {
        if (name == null) {
            return null;
        }
        ZoneId known = ZONE_NAMES.get(name.toUpperCase(Locale.ROOT));
        return known != null ? known : ZoneId.of(name);
    }
}

package io.barcast.market;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.barcast.support.Labelled;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The length of a bar. */
public enum Interval implements Labelled {
    MINUTE("1m", 60),
    FIVE_MINUTES("5m", 300),
    FIFTEEN_MINUTES("15m", 900),
    THIRTY_MINUTES("30m", 1800),
    HOUR("1h", 3600),
    DAY("1d", 86_400),
    WEEK("1w", 604_800);

    private final String label;
    private final int seconds;

    Interval(String label, int seconds) {
        this.label = label;
        this.seconds = seconds;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Interval of(String label) {
        return Labelled.parse(Interval.class, label);
    }

    /** Reads a vendor's name for an interval, such as {@code 5min}, {@code 1Day} or {@code D}. */
    public static Optional<Interval> spelled(String text) {
        String name = text.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
        Map<Interval, String> spellings = Map.of(
                MINUTE,
                "00:01:00|1|1m|m1|1?min(ute)?",
                FIVE_MINUTES,
                "00:05:00|5|5m|m5|5min(ute)?s?",
                FIFTEEN_MINUTES,
                "00:15:00|15|15m|m15|15min(ute)?s?",
                THIRTY_MINUTES,
                "00:30:00|30|30m|m30|30min(ute)?s?",
                HOUR,
                "01:00:00|60|60m|60min(ute)?s?|1?h(r|our)?|h1|hourly",
                DAY,
                "1?d(ay)?|d1|daily",
                WEEK,
                "1?w(k|eek)?|w1|weekly|7days");
        // To many vendors 1M is a month.
        return Arrays.stream(values())
                .filter(interval -> !text.equals("1M") && name.matches(spellings.getOrDefault(interval, "")))
                .findFirst();
    }

    @JsonValue
    @Override
    public String label() {
        return label;
    }

    public int seconds() {
        return seconds;
    }

    public boolean isIntraday() {
        return seconds < DAY.seconds;
    }

    /** The stamp of this date's daily bar, which is the same on every calendar. */
    public static long dayStamp(LocalDate date) {
        return date.toEpochDay() * DAY.seconds;
    }

    /** A stamp as users read it: an instant, or a date for daily and weekly bars. */
    public String format(long time) {
        return isIntraday()
                ? Instant.ofEpochSecond(time).toString()
                : LocalDate.ofEpochDay(Math.floorDiv(time, DAY.seconds)).toString();
    }
}

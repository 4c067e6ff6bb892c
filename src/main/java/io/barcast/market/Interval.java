package io.barcast.market;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.barcast.support.Labelled;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The length of a bar. Times are epoch seconds: an intraday bar is stamped with its start, and a daily or weekly bar
 * with midnight UTC of its date, which for a week is its Monday.
 */
public enum Interval implements Labelled {
    MINUTE("1m", 60),
    FIVE_MINUTES("5m", 300),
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
                MINUTE, "00:01:00|1|1m|m1|1?min(ute)?",
                FIVE_MINUTES, "00:05:00|5|5m|m5|5min(ute)?s?",
                DAY, "1?d(ay)?|d1|daily",
                WEEK, "1?w(k|eek)?|w1|weekly|7days");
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

    /** Bars in a full regular session; 1 for daily and weekly bars. */
    public int barsPerSession() {
        return isIntraday() ? ExchangeCalendar.FULL_SESSION_SECONDS / seconds : 1;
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
        return isIntraday()
                ? startOf(date)
                : (this == WEEK ? date.with(DayOfWeek.MONDAY) : date).toEpochDay() * DAY.seconds;
    }

    /** The date on which the bar with this stamp ends. */
    public LocalDate lastDateOf(long stamp) {
        return this == WEEK ? ExchangeCalendar.onOrBefore(dateOf(stamp).with(DayOfWeek.FRIDAY)) : dateOf(stamp);
    }

    /** The latest date, up to this one, on which a bar of regular hours ends. */
    public LocalDate lastEndBy(LocalDate date) {
        LocalDate day = ExchangeCalendar.onOrBefore(date);
        return lastDateOf(stampOf(day)).isAfter(day) ? ExchangeCalendar.previous(dateOf(stampOf(day))) : day;
    }

    /** When trading in the bar with this stamp starts, in epoch seconds. */
    public long opens(long stamp) {
        if (isIntraday()) {
            return stamp;
        }
        LocalDate date = dateOf(stamp);
        return ExchangeCalendar.session(this == WEEK ? ExchangeCalendar.onOrAfter(date) : date)
                .open();
    }

    /** When the bar with this stamp is finished, in epoch seconds. */
    public long closes(long stamp) {
        return isIntraday()
                ? stamp + seconds
                : ExchangeCalendar.session(lastDateOf(stamp)).close();
    }

    /** Whether the exchange opens during the bar with this stamp. */
    boolean trades(long stamp) {
        return opens(stamp) < closes(stamp);
    }

    /** A stamp as users read it: an instant, or a date for daily and weekly bars. */
    public String format(long time) {
        return isIntraday()
                ? Instant.ofEpochSecond(time).toString()
                : dateOf(time).toString();
    }

    private ZoneId zone() {
        return isIntraday() ? ExchangeCalendar.ZONE : ZoneOffset.UTC;
    }
}

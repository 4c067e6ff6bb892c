package io.barcast.market;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.barcast.support.Labelled;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * The length of a bar. Times are epoch seconds: an intraday bar is stamped with its start, and a daily or weekly bar
 * with midnight UTC of its date.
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

package io.barcast.report.html;

import io.barcast.market.Interval;
import io.barcast.support.Text;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;

/** Small matters of English. */
public final class Words {
    private Words() {}

    /** Such as "1 job" or "1,200 jobs". */
    public static String count(long count, String noun) {
        return Text.format("%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    public static String capitalized(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String sentence(String text) {
        return capitalized(text) + (text.endsWith(".") ? "" : ".");
    }

    /** A label such as {@code too-few-trades} as words. */
    public static String spaced(String label) {
        return label.replace('-', ' ');
    }

    /** A bar's stamp, as {@link Interval#format} gives it, in the exchange's time. */
    public static String stamp(String formatted, ZoneId zone) {
        return formatted.contains("T")
                ? LocalDateTime.ofInstant(Instant.parse(formatted), zone)
                        .toString()
                        .replace('T', ' ')
                : formatted;
    }

    /** A heading for a column of {@link #stamp}s. */
    public static String stampHeading(String heading, Interval interval, ZoneId zone) {
        return interval.isIntraday() ? heading + " (" + place(zone) + ")" : heading;
    }

    /** Such as New York for America/New_York. */
    public static String place(ZoneId zone) {
        return zone.getId().replaceFirst(".*/", "").replace('_', ' ');
    }
}

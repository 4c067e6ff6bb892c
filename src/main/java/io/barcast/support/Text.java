package io.barcast.support;

import com.google.errorprone.annotations.FormatMethod;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spellings that do not depend on the machine's locale. */
public final class Text {
    private static final int QUOTED_LENGTH = 60;
    private static final int LISTED_ITEMS = 8;

    private Text() {}

    @FormatMethod
    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** Digits that read back as the same double, with no exponent and no trailing zeros. */
    public static String number(double value) {
        if (value == (long) value) {
            return Long.toString((long) value);
        }
        String digits = Double.toString(value);
        return digits.indexOf('E') < 0
                ? digits
                : new BigDecimal(digits).stripTrailingZeros().toPlainString();
    }

    /** A fraction as a signed percentage. */
    public static String change(double fraction) {
        return format("%+,.2f%%", 100 * fraction);
    }

    /** A fraction as a percentage, or a dash where there is none. */
    public static String share(@Nullable Double fraction) {
        return fraction == null ? "-" : format("%.1f%%", 100 * fraction);
    }

    public static String duration(long seconds) {
        if (seconds < 60) {
            return seconds + "s";
        }
        return seconds < 3600
                ? format("%dm %02ds", seconds / 60, seconds % 60)
                : format("%dh %02dm", seconds / 3600, seconds % 3600 / 60);
    }

    /** A user's text for a message: quoted, cut short, and free of control characters. */
    public static String quote(String text) {
        return "'" + printable(text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text) + "'";
    }

    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
    }

    /** The first few items, and how many more there are. */
    public static String some(Collection<?> items) {
        String first = items.stream().limit(LISTED_ITEMS).map(String::valueOf).collect(Collectors.joining(", "));
        return items.size() > LISTED_ITEMS ? first + " and " + (items.size() - LISTED_ITEMS) + " more" : first;
    }
}

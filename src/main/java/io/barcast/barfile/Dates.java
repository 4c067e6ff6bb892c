package io.barcast.barfile;

import io.barcast.support.Text;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of a date. */
final class Dates {
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4}|\\d\\d)");
    private static final Pattern DAY_THEN_NAME =
            Pattern.compile("(\\d\\d?)[-/. ]+(\\p{L}{3,9})[-/., ]+(\\d{4}|\\d\\d)");
    private static final Pattern NAME_THEN_DAY =
            Pattern.compile("(\\p{L}{3,9})[-/. ]+(\\d\\d?)[-/., ]+(\\d{4}|\\d\\d)");
    private static final Pattern WEEKDAY = Pattern.compile("(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +");

    private Dates() {}

    /** Whether the text needs a {@link DateOrder} to be read. */
    static boolean needsOrder(String text) {
        return YEAR_LAST.matcher(text).matches();
    }

    /** The order that such a date proves, by a part above 12. */
    static Optional<DateOrder> orderShownBy(String text) {
        Matcher parts = YEAR_LAST.matcher(text);
        if (!parts.matches() || (number(parts, 1) > 12) == (number(parts, 2) > 12)) {
            return Optional.empty();
        }
        return Optional.of(number(parts, 1) > 12 ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
    }

    static LocalDate parse(String written, @Nullable DateOrder order) {
        String text = WEEKDAY.matcher(written).replaceFirst("");
        try {
            Matcher parts = YEAR_FIRST.matcher(text);
            if (parts.matches() || parts.usePattern(COMPACT).matches()) {
                return date(parts.group(1), number(parts, 2), number(parts, 3));
            }
            if (order != null && parts.usePattern(YEAR_LAST).matches()) {
                int month = order == DateOrder.MONTH_FIRST ? 1 : 2;
                return date(parts.group(3), number(parts, month), number(parts, 3 - month));
            }
            if (parts.usePattern(DAY_THEN_NAME).matches()) {
                return date(parts.group(3), month(parts.group(2)), number(parts, 1));
            }
            if (parts.usePattern(NAME_THEN_DAY).matches()) {
                return date(parts.group(3), month(parts.group(1)), number(parts, 2));
            }
        } catch (DateTimeException e) {
            throw new UnreadableException(Text.quote(written) + " is no date from 1900 to 2199");
        }
        throw new UnreadableException(Text.quote(written) + " is not a date");
    }

    /** Two-digit years run from 1969 to 2068, as in POSIX. */
    private static LocalDate date(String written, int month, int day) {
        int year = Integer.parseInt(written);
        int full = written.length() > 2 ? year : year + (year < 69 ? 2000 : 1900);
        if (full < 1900 || full > 2199) {
            throw new DateTimeException("year out of range");
        }
        return LocalDate.of(full, month, day);
    }

    private static int month(String name) {
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
                .mapToInt(Month::getValue)
                .findFirst()
                .orElse(0);
    }

    private static int number(Matcher parts, int group) {
        return Integer.parseInt(parts.group(group));
    }
}

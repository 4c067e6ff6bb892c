package io.barcast.barfile;

import com.fasterxml.jackson.core.io.NumberInput;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** How a file writes numbers: {@code 1,234.5} or {@code 1.234,5}. */
public enum NumberStyle implements Labelled {
    POINT('.', ','),
    COMMA(',', '.');

    private static final int LONGEST = 100;
    /** A double holds every whole number of so many digits, and every power of ten up to there. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(EXACT_DIGITS + 1).toArray();
    private static final Pattern MISSING = Pattern.compile("(?i)|-|null|none|nan|#?n/?a");
    private static final Pattern DECORATION = Pattern.compile("[$€£\\s\\u00A0\\u202F'’]");
    private static final Pattern ONE_GROUP = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    private static final Pattern SUFFIX = Pattern.compile("(?i)[%kmb]$");

    private final char mark;
    private final char grouping;
    private final Pattern shape;

    NumberStyle(char mark, char grouping) {
        this.mark = mark;
        this.grouping = grouping;
        this.shape = Pattern.compile("[-+]?((\\d+|[1-9]\\d{0,2}([G]\\d{3})+)([M]\\d*)?|[M]\\d+)([eE][-+]?\\d{1,3})?"
                .replace('G', grouping)
                .replace('M', mark));
    }

    /** The one style in which this text is a number, if there is just one. */
    static Optional<NumberStyle> shownBy(String text) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        String bare = SUFFIX.matcher(bare(text)).replaceFirst("");
        boolean point = POINT.shape.matcher(bare).matches();
        return point == COMMA.shape.matcher(bare).matches() ? Optional.empty() : Optional.of(point ? POINT : COMMA);
    }

    /** Whether the two styles read this text as different numbers. */
    static boolean isAmbiguous(String text) {
        return ONE_GROUP.matcher(SUFFIX.matcher(bare(text)).replaceFirst("")).matches();
    }

    /** NaN for an empty cell, or one that says that it has no value. */
    double parse(String text) {
        if (text.isEmpty()) {
            return Double.NaN;
        }
        if (text.length() > LONGEST) {
            throw new UnreadableException(Text.quote(text) + " is too long for a number");
        }
        double plain = plain(text);
        if (!Double.isNaN(plain)) {
            return plain;
        }
        String bare = bare(text);
        if (MISSING.matcher(bare).matches()) {
            return Double.NaN;
        }
        int power = switch (Character.toUpperCase(bare.charAt(bare.length() - 1))) {
            case '%' -> -2;
            case 'K' -> 3;
            case 'M' -> 6;
            case 'B' -> 9;
            default -> 0;
        };
        String number = power == 0 ? bare : bare.substring(0, bare.length() - 1);
        if (!shape.matcher(number).matches()) {
            throw new UnreadableException(Text.quote(text) + " is not a number");
        }
        var value = new BigDecimal(number.replace(String.valueOf(grouping), "").replace(mark, '.'));
        return value.scaleByPowerOfTen(power).doubleValue();
    }

    private static String bare(String text) {
        String bare = DECORATION
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("")
                .replace('\u2212', '-');
        return bare.startsWith("(") && bare.endsWith(")") ? "-" + bare.substring(1, bare.length() - 1) : bare;
    }

    /** The value of digits with at most one decimal mark, which is nearly every cell; NaN for any other text. */
    private double plain(String text) {
        long whole = 0;
        int markAt = -1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                whole = 10 * whole + (c - '0');
            } else if (c == mark && markAt < 0 && text.length() > 1) {
                markAt = i;
            } else {
                return Double.NaN;
            }
        }
        // One division of two exact doubles is rounded rightly.
        return text.length() > EXACT_DIGITS
                ? NumberInput.parseDouble(text.replace(mark, '.'), true)
                : whole / POWERS_OF_TEN[markAt < 0 ? 0 : text.length() - 1 - markAt];
    }
}

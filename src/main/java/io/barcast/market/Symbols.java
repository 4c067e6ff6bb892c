package io.barcast.market;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Ticker symbols: their one spelling, and which of them cannot be traded. */
public final class Symbols {
    public static final int MAX_LISTED = 20_000;

    // No symbol starts like a spreadsheet formula, or holds a quote or a separator.
    private static final Pattern VALID = Pattern.compile("[A-Z0-9^$][A-Z0-9.\\-_=/:^&]{0,31}");
    /**
     * The consolidated tape, and Polygon after it, marks preferred shares, rights and when-issued shares with a small
     * letter. A capital and small letters alone, as in Bp, are only a word that a spreadsheet has capitalised.
     */
    private static final Pattern TAPE_SUFFIX = Pattern.compile("(?![A-Z][a-z]+$)([A-Z]+(?:\\.[A-Z])?)(p[A-Z]?|r)?(w)?");

    private static final Set<String> INDICES =
            Set.of("VIX", "VIX3M", "VIX9D", "VVIX", "VXN", "SPX", "GSPC", "NDX", "IXIC", "DJI", "DJIA", "RUT", "TNX");

    private Symbols() {}

    /** In capitals. A suffix that capitals would hide is spelled out: BCpC is BC.PRC, and not the other stock BCPC. */
    public static String normalize(String text) {
        String symbol = withSuffixSpelled(text.strip()).toUpperCase(Locale.ROOT);
        if (!VALID.matcher(symbol).matches()) {
            throw new InvalidInputException(Text.quote(text)
                    + " is not a symbol: use up to 32 letters, digits and . - _ = / : ^ &, starting with a letter,"
                    + " a digit, ^ or $");
        }
        return symbol;
    }

    /** A spec's {@code symbols} field, sorted and without repeats; null stays null. */
    public static @Nullable List<String> normalizeField(@Nullable List<String> symbols) {
        return normalizeField("symbols", symbols);
    }

    public static @Nullable List<String> normalizeField(String field, @Nullable List<String> symbols) {
        if (symbols == null) {
            return null;
        }
        InvalidInputException.require(
                !symbols.isEmpty() && symbols.size() <= MAX_LISTED,
                field,
                "must list from 1 to " + MAX_LISTED + " symbols, or be left out");
        try {
            return symbols.stream().map(Symbols::normalize).distinct().sorted().toList();
        } catch (InvalidInputException e) {
            throw e.under(field);
        }
    }

    private static String withSuffixSpelled(String text) {
        Matcher parts = TAPE_SUFFIX.matcher(text);
        if (!parts.matches() || parts.end(1) == text.length()) {
            return text;
        }
        return parts.group(1) + "."
                + text.substring(parts.end(1))
                        .replace("p", "PR")
                        .replace("r", "RT")
                        .replace("w", "WI");
    }

    public static boolean isIndex(String symbol) {
        return symbol.startsWith("^") || symbol.startsWith("$") || symbol.startsWith("I:") || INDICES.contains(symbol);
    }
}

package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a ticker in a file's name, title or headings, where most words are not one. */
public final class SymbolNames {
    private static final String TICKER = "(?:[A-Z]{1,6}=[FX]|\\^?[A-Z]{1,5}(?:[.-][A-Z]{1,2}|-USD)?)";
    private static final Pattern WORD = Pattern.compile("(?<![\\p{L}\\d^])" + TICKER + "(?![\\p{L}\\d])");
    private static final Pattern LOWER_CASE = Pattern.compile(
            "(\\^?[a-z]{1,5}(?:-[a-z])?)[._]us(?:_[dw])?|(\\^?[a-z]{2,4})(?:_(?:\\d+[a-z]+|daily|weekly))?");
    private static final Pattern TITLE = Pattern.compile("\\W*(?i:symbol|ticker)\\W+(" + TICKER + ")\\W*");
    private static final Pattern CELL = Pattern.compile("(?=.*[A-Z])[A-Z0-9^][A-Z0-9.=:/_-]{0,15}");
    private static final Pattern ENDINGS = Pattern.compile("(?i)(\\.(csv|tsv|txt|gz|parquet|pq))+$");
    private static final Set<String> OTHER_WORDS = Set.of(
            ("OHLC OHLCV EOD CSV US USD EUR UTC GMT EST RTH ETH ADJ RAW BATS NYSE AMEX ARCA CBOE IEX IBKR DAILY MULTI DATA BARS BAR"
                            + " PRICE STOCK QUOTE TABLE TEST FILE TEMP TMP OUT NEW OLD COPY FULL HIST DUMP PART MIN BID ASK MID FINAL INPUT")
                    .split(" ", -1));

    private SymbolNames() {}

    /** The one upper-case word of a name such as {@code BATS_SPY, 5.csv}, or the whole of {@code aapl.csv}. */
    public static Optional<String> inFileName(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        String stem = ENDINGS.matcher(name).replaceFirst("");
        Matcher lower = LOWER_CASE.matcher(stem);
        Stream<String> words = lower.matches()
                ? Stream.of(requireNonNullElse(lower.group(1), lower.group(2)).toUpperCase(Locale.ROOT))
                : WORD.matcher(stem).results().map(word -> word.group());
        // A lone letter is a ticker only at the start: in the middle it is more often an interval or a draft.
        List<String> found = words.filter(word -> !OTHER_WORDS.contains(word))
                .filter(word ->
                        word.length() > 1 || stem.toUpperCase(Locale.ROOT).startsWith(word))
                .distinct()
                .toList();
        return found.size() == 1 ? Optional.of(normalize(found.get(0))) : Optional.empty();
    }

    /** The symbol that a cell is stored under, if it is one. */
    public static Optional<String> inCell(String text) {
        try {
            return Optional.of(normalize(text));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    /** From a title line such as {@code Symbol: ACME}. */
    static Optional<String> inTitle(String line) {
        Matcher title = TITLE.matcher(line);
        return title.matches() ? Optional.of(title.group(1)) : Optional.empty();
    }

    static boolean looksLikeOne(String cell) {
        return CELL.matcher(cell).matches() && !OTHER_WORDS.contains(cell);
    }

    /** Some vendors add the market to every ticker, and the home market needs no mention. */
    static String normalize(String text) {
        String symbol = Symbols.normalize(Normalizer.normalize(text, Normalizer.Form.NFKC));
        if (symbol.endsWith(".")) {
            throw new InvalidInputException(Text.quote(text) + " is not a symbol: it ends in a full stop");
        }
        return symbol.endsWith(".US") ? symbol.substring(0, symbol.length() - ".US".length()) : symbol;
    }
}

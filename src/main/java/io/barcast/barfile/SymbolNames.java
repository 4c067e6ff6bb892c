package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a ticker in a file's name, title or headings, where most words are not one. */
public final class SymbolNames {
    /** A share class, an exchange or a currency: BRK-B, RELIANCE.NS, BTC-USD, ES=F. */
    private static final String SUFFIX = "(?:[.-](?:[A-Z]{1,2}|USD[TC]?|EUR)|=[FX])";

    private static final String TICKER = "\\^?[A-Z]{1,12}\\d{0,2}" + SUFFIX + "{0,2}|\\d{4,6}\\.[A-Z]{1,2}";
    private static final Pattern WHOLE_TICKER = Pattern.compile(TICKER);
    /** Whatever can be part of a company's name stays in its word, so that AT&T is not AT. */
    private static final Pattern WORD = Pattern.compile(
            "(?:" + TICKER + ")(?![\\p{L}\\d&'’+=!]| \\d{2,3}(?![\\p{L}\\d]))|[\\p{L}\\d&'’+=!^]+(?: \\d{2,3}\\b)?");
    /** Small letters, dates, intervals and versions, which say nothing of the stock. */
    private static final Pattern FILLER = Pattern.compile("\\p{Ll}[\\p{Ll}\\d ]*|\\d[\\p{L}\\d ]*|(?:[MHDWQV]|FY)\\d+");

    private static final Pattern LOWER_CASE = Pattern.compile(
            "(\\^?[a-z]{1,5}(?:-[a-z])?)[._]us(?:_[dw])?|(\\^?[a-z]{2,4})(?:_(?:\\d+[a-z]+|daily|weekly))?");
    private static final Pattern TITLE = Pattern.compile("\\W*?(?i:symbol|ticker)\\W+?(" + TICKER + ")\\W*");
    private static final Pattern CELL = Pattern.compile("(?=.*[A-Z])[A-Z0-9^][A-Z0-9.=:/_-]{0,15}");
    private static final Pattern ENDINGS = Pattern.compile("(?i)(\\.(csv|tsv|txt|gz|parquet|pq))+$");
    private static final String SOURCES = "BATS NYSE AMEX ARCA CBOE IEX IBKR NASDAQ XNAS XNYS XASE ARCX WIKI EOD EODHD"
            + " YAHOO YFINANCE STOOQ ALPACA POLYGON TIINGO DATABENTO MACROTRENDS";
    private static final Pattern SOURCE_PREFIX =
            Pattern.compile("(?<![\\p{L}\\d])(?:" + SOURCES.replace(' ', '|') + ")[.-]");
    private static final Set<String> OTHER_WORDS = Set.of((SOURCES
                    + " OHLC OHLCV CSV US UTC GMT EST RTH ETH ADJ RAW DAILY MULTI DATA BARS BAR PRICE STOCK QUOTE TABLE TEST"
                    + " FILE TEMP TMP OUT NEW OLD COPY FULL HIST DUMP PART MIN BID ASK MID FINAL INPUT PRICES STOCKS"
                    + " QUOTES WEEKLY MINUTE HOURLY INTRADAY HISTORY HISTORICAL DOWNLOAD EXPORT OUTPUT SAMPLE ADJUSTED"
                    + " UNADJUSTED CLEANED COMBINED MERGED MARKET DATASET UPLOAD LATEST BACKUP TRADES CANDLES SHEET"
                    + " SPLITS DIVIDENDS ACTIONS UNTITLED TOTAL TOTALS")
            .split(" ", -1));

    private SymbolNames() {}

    /**
     * The ticker in a name such as {@code BATS_SPY, 5.csv}, or the whole of {@code aapl.csv}. A name shows none if any
     * other word in it could be part of a company's name, as in {@code GE HealthCare.csv}.
     */
    public static Optional<String> inFileName(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        String stem =
                SOURCE_PREFIX.matcher(ENDINGS.matcher(name).replaceFirst("")).replaceAll("");
        // Investing.com puts the company's name before these words, and HP's ticker is not HP.
        if (stem.matches("(?i).*stock.price.history.*")) {
            return Optional.empty();
        }
        Matcher lower = LOWER_CASE.matcher(stem);
        Stream<String> words = lower.matches()
                ? Stream.of(requireNonNullElse(lower.group(1), lower.group(2)).toUpperCase(Locale.ROOT))
                : WORD.matcher(stem).results().map(MatchResult::group);
        List<String> found =
                words.filter(word -> !isOtherWord(word, stem)).distinct().toList();
        return found.size() == 1 && WHOLE_TICKER.matcher(found.get(0)).matches()
                ? Optional.of(normalize(found.get(0)))
                : Optional.empty();
    }

    private static boolean isOtherWord(String word, String stem) {
        // A lone letter is a ticker only at the start: in the middle it is more often an interval or a draft.
        return (word.matches("[A-Z]") && !stem.matches("(?is)" + word + "(\\P{L}.*)?"))
                || FILLER.matcher(word).matches()
                || Arrays.stream(word.replaceFirst("[ \\d]+$", "").split("(?<=\\p{Ll})(?=\\p{Lu})", -1))
                        .allMatch(part -> OTHER_WORDS.contains(part.toUpperCase(Locale.ROOT)));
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
        // A spreadsheet's sum of compact dates passes for an epoch, and its sums of prices for a bar.
        if (symbol.matches("TOTALS?")) {
            throw new InvalidInputException(Text.quote(text) + " is a row of totals, and not a symbol");
        }
        return symbol.endsWith(".US") ? symbol.substring(0, symbol.length() - ".US".length()) : symbol;
    }
}

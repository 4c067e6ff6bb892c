package io.barcast.barfile;

import io.barcast.support.Labelled;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The columns that Barcast reads, with the headings that name them. Case, digits and punctuation do not count. */
public enum Column implements Labelled {
    TIMESTAMP(
            "timestamp datetime tsevent windowstart timestamputc datetimeutc timeutc utctime gmttime timestampet datetimeet",
            "t ts opentime starttime bartime localtime epoch unix unixtime unixtimestamp timestampms"),
    DATE(
            "date datum data fecha tradedate tradingdate dtyyyymmdd exdate exdividenddate executiondate effectivedate",
            "day dt"),
    TIME("time czas zeit uhrzeit", ""),
    SYMBOL("symbol ticker tickers symbols sym tickersymbol", "name code stock instrument security tic s"),
    INTERVAL("interval timeframe per", ""),
    OPEN("open openprice openingprice pxopen otwarcie eröffnung eröffn", "o opening first erster"),
    HIGH("high highprice pxhigh najwyzszy hoch", "h max"),
    LOW("low lowprice pxlow najnizszy tief", "l min"),
    CLOSE(
            "close closelast closeprice closingprice zamkniecie schluss schlusskurs",
            "c last lastprice pxlast price zuletzt"),
    VOLUME(
            "volume vol pxvolume wolumen volumen",
            "v totalvolume sharestraded volumetraded tradedvolume tickvol tickvolume"),
    ADJUSTED_CLOSE(
            "adjclose adjustedclose closeadj closeadjusted adjcloseprice adjustedcloseprice adjustedclosingprice",
            "adjusted"),
    SPLIT("split splits stocksplits stocksplit splitfactor splitratio splitcoefficient", ""),
    DIVIDEND("dividend dividends divcash dividendamount exdividend cashdividend cashamount", ""),
    SPLIT_FROM("splitfrom fromfactor denominator", ""),
    SPLIT_TO("splitto tofactor numerator", ""),
    ACTION("action actiontype event", "type kind"),
    VALUE("value", "amount ratio"),
    MOVE("move", "");

    static final Set<Column> STAMPS = Set.of(TIMESTAMP, DATE, TIME);
    static final List<Column> PRICES = List.of(OPEN, HIGH, LOW, CLOSE);
    static final List<Column> NUMBERS =
            List.of(OPEN, HIGH, LOW, CLOSE, VOLUME, ADJUSTED_CLOSE, SPLIT, DIVIDEND, VALUE, MOVE);

    private static final Pattern NOT_A_LETTER = Pattern.compile("\\((usd|\\$|shares)\\)|[^\\p{L}%]");
    private static final Pattern IN_DOLLARS = Pattern.compile("(?i)usd|\\$");

    private final String headings;
    /** These name the column only in a file that has none of the others. */
    private final String looseHeadings;

    Column(String headings, String looseHeadings) {
        this.headings = " " + headings + " ";
        this.looseHeadings = " " + looseHeadings + " ";
    }

    public static Optional<Column> named(String heading) {
        String word = " " + letters(heading) + " ";
        return Arrays.stream(values())
                .filter(column ->
                        !word.isBlank() && (column.headings.contains(word) || column.looseHeadings.contains(word)))
                // Volume in dollars is not a count of shares.
                .filter(column ->
                        column != VOLUME || !IN_DOLLARS.matcher(heading).find())
                .findFirst();
    }

    /** Whether a heading that names this column might mean something else. */
    public boolean isLoosely(String heading) {
        return !headings.contains(" " + letters(heading) + " ");
    }

    static List<Column> missingPrices(Set<Column> found) {
        return PRICES.stream().filter(column -> !found.contains(column)).toList();
    }

    static String letters(String heading) {
        return NOT_A_LETTER.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}

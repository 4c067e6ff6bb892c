package io.barcast.barfile;

import static java.util.Objects.requireNonNull;

import io.barcast.support.Text;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a file's columns are.
 *
 * @param lines how many lines stand above the first row
 * @param rows the cells of the header's own lines
 * @param groups one, or in a wide file one for each symbol
 */
record Header(int lines, char separator, List<String> headings, List<List<String>> rows, List<Group> groups) {
    /** One symbol's columns, by position from 0. {@code symbol} is null unless the header names it. */
    record Group(@Nullable String symbol, Map<Column, Integer> columns) {}

    boolean has(Column column) {
        return groups.get(0).columns().containsKey(column);
    }

    /** The letters of a column's heading; empty if there is none. */
    String spelling(Column column) {
        Integer position = groups.get(0).columns().get(column);
        return position == null ? "" : Column.letters(headings.get(position));
    }

    /** Where yfinance lists splits and dividends, the amounts and the prices are already adjusted for the splits. */
    boolean listsPastAdjustments() {
        return spelling(Column.SPLIT).equals("stocksplits")
                && spelling(Column.DIVIDEND).equals("dividends");
    }

    /** Databento's layout, whose prices are whole billionths unless they were asked for with a decimal point. */
    boolean mayCountBillionths() {
        return headings.stream().anyMatch(heading -> Column.letters(heading).equals("tsevent"));
    }

    /**
     * EODHD's layout gives prices as they were traded, but volumes in today's shares. Alpha Vantage uses the same heading
     * with volumes as traded, and lists its dividends.
     */
    boolean adjustsVolumes() {
        return spelling(Column.ADJUSTED_CLOSE).equals("adjustedclose")
                && headings.get(requireNonNull(groups.get(0).columns().get(Column.ADJUSTED_CLOSE)))
                        .contains("_")
                && !has(Column.DIVIDEND)
                && !has(Column.SPLIT);
    }

    /** The zone that the layout implies: a heading may say UTC, and Stooq's files keep Warsaw's clock. */
    Optional<ZoneId> zone(String firstSymbol) {
        if (spelling(Column.TIMESTAMP).matches(".*(utc|gmt).*")) {
            return Optional.of(ZoneId.of("UTC"));
        }
        boolean stooq = spelling(Column.TIME).equals("czas")
                || (spelling(Column.INTERVAL).equals("per") && firstSymbol.matches("(?i).*\\.us|\\^.*"));
        return stooq ? Optional.of(ZoneId.of("Europe/Warsaw")) : Optional.empty();
    }

    /** For people: each column's heading, or its position where it has none. */
    Map<String, String> describe() {
        Map<String, String> described = new LinkedHashMap<>();
        groups.get(0)
                .columns()
                .forEach((column, position) -> described.put(
                        column.label(),
                        headings.get(position).isEmpty()
                                ? "column " + (position + 1)
                                : Text.printable(headings.get(position))));
        return described;
    }
}

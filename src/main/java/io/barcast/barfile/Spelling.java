package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one file writes its numbers, dates and symbols, judged from as many rows as it takes. */
final class Spelling {
    private static final int LEAST_ROWS = 50;
    private static final int USUAL_MOST_ROWS = 1000;

    private final CsvTable table;
    private final ReadOptions options;
    private final Map<NumberStyle, Integer> votes = new EnumMap<>(NumberStyle.class);
    private final Map<String, String> symbols = new HashMap<>();
    private final NumberStyle numbers;
    private final StampReader stamps;
    private @Nullable DateOrder order;
    private @Nullable String doubtfulNumber;
    private @Nullable String doubtfulDate;
    private int rows;

    Spelling(CsvTable table, ReadOptions options) {
        this.table = table;
        this.options = options;
        order = options.dateOrder();
        table.scan(this::examine);
        if (doubtfulDate != null && order == null) {
            throw table.fault("does not show whether the day or the month comes first (" + doubtfulDate
                    + "); write dates as 2024-01-31, or give --date-order month-first or day-first");
        }
        // Where commas separate the cells, a lone 1.234 has a decimal point.
        if (doubtfulNumber != null && votes.isEmpty() && table.separator() != ',') {
            throw table.fault("does not show whether its decimal mark is a point or a comma (" + doubtfulNumber
                    + "); save it with commas between the cells");
        }
        numbers = votes.getOrDefault(NumberStyle.COMMA, 0) > votes.getOrDefault(NumberStyle.POINT, 0)
                ? NumberStyle.COMMA
                : NumberStyle.POINT;
        stamps = new StampReader(options.zone(), order);
    }

    double number(CsvTable.Row row, Column column) {
        return numbers.parse(row.get(column));
    }

    StampReader.Stamp stamp(CsvTable.Row row) {
        return stamps.read(row.stamp());
    }

    String symbol(CsvTable.Row row) {
        String given = options.symbol();
        if (given != null && !table.has(Column.SYMBOL)) {
            return given;
        }
        try {
            return symbols.computeIfAbsent(row.get(Column.SYMBOL), Symbols::normalize);
        } catch (InvalidInputException e) {
            throw new UnreadableException(String.valueOf(e.getMessage()));
        }
    }

    /** Returns whether more rows are needed. */
    private boolean examine(CsvTable.Row row) {
        if (rows < LEAST_ROWS || votes.isEmpty()) {
            for (Column column : Column.NUMBERS) {
                String text = row.get(column);
                NumberStyle.shownBy(text).ifPresent(style -> votes.merge(style, 1, Integer::sum));
                if (doubtfulNumber == null && NumberStyle.isAmbiguous(text)) {
                    doubtfulNumber = "line " + row.line() + " has " + Text.quote(text);
                }
            }
        }
        String date = StampReader.datePart(row.stamp());
        if (order == null && Dates.needsOrder(date)) {
            order = Dates.orderShownBy(date).orElse(null);
            doubtfulDate = requireNonNullElse(doubtfulDate, "line " + row.line() + " has " + Text.quote(date));
        }
        rows++;
        return rows < LEAST_ROWS
                || (order == null && doubtfulDate != null)
                || (votes.isEmpty() && (doubtfulNumber != null || rows < USUAL_MOST_ROWS));
    }
}

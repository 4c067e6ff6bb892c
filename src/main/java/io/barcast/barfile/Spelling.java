package io.barcast.barfile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.market.ExchangeCalendar;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one file writes its numbers, dates and symbols, judged from as many rows as it takes. */
final class Spelling {
    private static final int LEAST_ROWS = 50;
    private static final int MOST_SYMBOLS = 100_000;

    private final CsvTable table;
    private final Map<NumberStyle, Integer> votes = new EnumMap<>(NumberStyle.class);
    private final Map<String, String> symbols = new HashMap<>();
    private final @Nullable String fileSymbol;
    private final boolean orderGiven;
    private final boolean decimalGiven;
    private final NumberStyle numbers;
    private final boolean billionths;

    private final StampReader stamps;
    private final SymbolCalendars calendars;
    private @Nullable DateOrder order;
    private @Nullable String doubtfulNumber;
    private @Nullable String doubtfulDate;
    private String firstSymbol = "";
    private int rows;
    /** Most rows repeat the symbol of the row before, which is quicker to compare than to look up. */
    private @Nullable String lastText;

    private String lastSymbol = "";

    Spelling(CsvTable table, ReadOptions options) {
        this.table = table;
        fileSymbol = fileSymbol(table, options);
        order = options.dateOrder();
        orderGiven = order != null;
        decimalGiven = options.decimal() != null;
        table.scan(this::examine);
        if (doubtfulDate != null && order == null) {
            throw table.ask(
                    "dateOrder",
                    "does not show whether the day or the month comes first (" + doubtfulDate
                            + "), as a date such as 2024-01-31 would",
                    "say which comes first");
        }
        if (doubtfulNumber != null && votes.isEmpty() && !decimalGiven) {
            throw table.ask(
                    "decimal",
                    "does not show whether its decimal mark is a point or a comma (" + doubtfulNumber
                            + "), as a file with commas between its cells would",
                    "say which it is");
        }
        boolean commas = votes.getOrDefault(NumberStyle.COMMA, 0) > votes.getOrDefault(NumberStyle.POINT, 0);
        numbers = requireNonNullElse(options.decimal(), commas ? NumberStyle.COMMA : NumberStyle.POINT);
        billionths = table.header().mayCountBillionths() && hasHugeWholePrices();
        ZoneId zone = options.zone() != null
                ? options.zone()
                : table.header().zone(firstSymbol).orElse(null);
        stamps = new StampReader(zone, order);
        calendars = options.calendars();
    }

    /** The symbol of rows that name none: the user's, or else the one in the file's name. */
    static @Nullable String fileSymbol(CsvTable table, ReadOptions options) {
        if (table.has(Column.SYMBOL) || table.header().groups().get(0).symbol() != null) {
            return null;
        }
        return Optional.ofNullable(options.symbol())
                .or(() -> SymbolNames.inFileName(table.name()))
                .orElseThrow(() -> table.ask(
                        "symbol", "has no symbol column, and its name shows no ticker for certain", "give its symbol"));
    }

    ExchangeCalendar calendar(String symbol) {
        return calendars.of(symbol);
    }

    /** Of this calendar's times that carry none. */
    ZoneId zone(ExchangeCalendar calendar) {
        return stamps.zone(calendar);
    }

    NumberStyle numbers() {
        return numbers;
    }

    /** Null if the dates can be read in only one way. */
    @Nullable
    DateOrder order() {
        return doubtfulDate == null ? null : order;
    }

    /** The ways in which the rows so far have written a symbol. */
    List<String> spellingsOf(String symbol) {
        return symbols.keySet().stream()
                .filter(text -> symbol.equals(symbols.get(text)))
                .sorted()
                .toList();
    }

    double price(CsvTable.Row row, Column column) {
        double number = number(row, column);
        // Databento writes the largest long where a price is not known.
        return !billionths ? number : number >= 0x1p63 ? Double.NaN : number / 1e9;
    }

    double number(CsvTable.Row row, Column column) {
        return numbers.parse(row.get(column));
    }

    Stamp stamp(CsvTable.Row row) {
        try {
            return stamps.read(row.stamp());
        } catch (UnreadableException e) {
            // Such a date leaves every other one in doubt.
            String date = StampReader.datePart(row.stamp());
            if (Dates.orderShownBy(date)
                    .filter(shown -> order != null && shown != order)
                    .isPresent()) {
                String doubt = "has " + Text.quote(date) + " on line " + row.line() + ", but ";
                String used = requireNonNull(order).label();
                throw orderGiven
                        ? table.ask(
                                "dateOrder", doubt + "the date order given is " + used, "give the other one, or none")
                        : table.fault(doubt + "earlier dates are " + used);
            }
            throw e;
        }
    }

    String symbol(CsvTable.Row row) {
        if (fileSymbol != null) {
            return fileSymbol;
        }
        String text = table.has(Column.SYMBOL) ? row.get(Column.SYMBOL) : requireNonNull(row.symbolInHeader());
        if (text.equals(lastText)) {
            return lastSymbol;
        }
        if (symbols.size() > MOST_SYMBOLS) {
            throw table.fault("has more than the limit of " + MOST_SYMBOLS + " symbols");
        }
        try {
            lastSymbol = symbols.computeIfAbsent(text, SymbolNames::normalize);
            lastText = text;
            return lastSymbol;
        } catch (InvalidInputException e) {
            throw new UnreadableException(String.valueOf(e.getMessage()));
        }
    }

    /** Whether the first prices are all whole numbers and reach a million, which no share on an exchange costs. */
    private boolean hasHugeWholePrices() {
        List<Double> prices = new ArrayList<>();
        table.scan(row -> {
            try {
                prices.add(number(row, Column.HIGH));
                return prices.size() < LEAST_ROWS;
            } catch (UnreadableException e) {
                return true;
            }
        });
        return prices.stream().noneMatch(price -> price % 1 > 0)
                && prices.stream().anyMatch(price -> price >= 1e6);
    }

    /** Returns whether more rows are needed. */
    private boolean examine(CsvTable.Row row) {
        firstSymbol = rows == 0 ? row.get(Column.SYMBOL) : firstSymbol;
        if (rows < LEAST_ROWS || votes.isEmpty()) {
            for (Column column : Column.NUMBERS) {
                vote(row, column);
            }
        }
        String date = StampReader.datePart(row.stamp());
        if ((order == null || doubtfulDate == null) && Dates.needsOrder(date)) {
            order = order == null ? Dates.orderShownBy(date).orElse(null) : order;
            doubtfulDate = requireNonNullElse(doubtfulDate, "line " + row.line() + " has " + Text.quote(date));
        }
        rows++;
        return rows < LEAST_ROWS || (order == null && doubtfulDate != null) || (votes.isEmpty() && !decimalGiven);
    }

    private void vote(CsvTable.Row row, Column column) {
        String text = row.get(column);
        if (text.indexOf('.') < 0 && text.indexOf(',') < 0) {
            return;
        }
        NumberStyle.shownBy(text).ifPresent(style -> votes.merge(style, 1, Integer::sum));
        // Where commas separate the cells, 1.234 has a decimal point, and a volume of 1,234 is whole.
        boolean plain = table.header().separator() == ',' && (text.indexOf(',') < 0 || column == Column.VOLUME);
        if (doubtfulNumber == null && !plain && NumberStyle.isAmbiguous(text)) {
            doubtfulNumber = "line " + row.line() + " has " + Text.quote(text);
        }
    }
}

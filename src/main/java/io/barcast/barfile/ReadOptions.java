package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Interval;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file that the file may not say itself.
 *
 * @param columns for each, its heading or its position from 1
 */
public record ReadOptions(
        @Nullable String symbol,
        @Nullable ZoneId zone,
        @Nullable Interval interval,
        @Nullable DateOrder dateOrder,
        @Nullable NumberStyle decimal,
        @Nullable Stamps stamps,
        Map<Column, String> columns,
        SymbolCalendars calendars) {
    public static final ReadOptions NONE = new ReadOptions(null, null, null, null, null, null, Map.of());

    /** With every symbol on the default calendar, until {@link #on} says otherwise. */
    public ReadOptions(
            @Nullable String symbol,
            @Nullable ZoneId zone,
            @Nullable Interval interval,
            @Nullable DateOrder dateOrder,
            @Nullable NumberStyle decimal,
            @Nullable Stamps stamps,
            Map<Column, String> columns) {
        this(symbol, zone, interval, dateOrder, decimal, stamps, columns, SymbolCalendars.DEFAULT);
    }

    /** Reads {@code close=Last,timestamp=When}, or every column in order: {@code date,-,open,high,low,close}. */
    public static Map<Column, String> parseColumns(@Nullable String text) {
        Map<Column, String> columns = new EnumMap<>(Column.class);
        String[] items = text == null ? new String[0] : text.split(",", -1);
        for (int i = 0; i < items.length; i++) {
            String[] parts = items[i].strip().split("\\s*=\\s*", 2);
            if (parts[0].isEmpty() || parts[0].equals("-")) {
                continue;
            }
            Column column = Column.named(parts[0]).orElseGet(() -> Labelled.parse(Column.class, parts[0]));
            if (columns.put(column, parts.length == 2 ? parts[1] : String.valueOf(i + 1)) != null) {
                throw new InvalidInputException("names " + column.label() + " twice");
            }
        }
        if (Set.copyOf(columns.values()).size() < columns.size()) {
            throw new InvalidInputException("gives one column two meanings");
        }
        return columns;
    }

    public ReadOptions on(SymbolCalendars known) {
        return new ReadOptions(symbol, zone, interval, dateOrder, decimal, stamps, columns, known);
    }

    /** These options, with this interval if they name none. */
    public ReadOptions orInterval(Interval usual) {
        return new ReadOptions(
                symbol, zone, requireNonNullElse(interval, usual), dateOrder, decimal, stamps, columns, calendars);
    }

    public static ZoneId parseZone(String text) {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException e) {
            throw new InvalidInputException("is not a time zone such as America/New_York or UTC");
        }
    }
}

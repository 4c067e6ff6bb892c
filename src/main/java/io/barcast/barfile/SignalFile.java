package io.barcast.barfile;

import io.barcast.market.Interval;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.Source;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A CSV file of {@code timestamp,symbol,move}. One bad row refuses it, since a dropped signal changes the result. */
public final class SignalFile {
    private static final int MOST_SIGNALS = 5_000_000;

    private SignalFile() {}

    /** Each symbol's moves by the stamp of the bar at whose close they are known. */
    public static SortedMap<String, NavigableMap<Long, Double>> read(
            Source source, Interval interval, SymbolCalendars calendars) {
        var table = new CsvTable(
                source,
                found -> Stream.of(Column.SYMBOL, Column.MOVE)
                        .filter(column -> !found.contains(column))
                        .toList());
        var spelling = new Spelling(table, ReadOptions.NONE.on(calendars));
        SortedMap<String, NavigableMap<Long, Double>> signals = new TreeMap<>();
        var count = new AtomicInteger();
        table.scan(row -> {
            try {
                row.checkWidth();
                String symbol = spelling.symbol(row);
                long time = spelling.stamp(row).on(calendars.of(symbol).clock(interval));
                double move = spelling.number(row, Column.MOVE);
                if (!(Math.abs(move) < 1)) {
                    throw new UnreadableException("the move must be a fraction between -1 and 1, such as 0.02 for 2%");
                }

                if (signals.computeIfAbsent(symbol, unused -> new TreeMap<>()).put(time, move) != null) {
                    throw new UnreadableException(symbol + " already has a signal at " + interval.format(time));
                }
            } catch (UnreadableException e) {
                if (row.repeatsHeader()) {
                    return true;
                }
                throw table.fault("line " + row.line() + ": " + e.getMessage());
            }
            if (count.incrementAndGet() > MOST_SIGNALS) {
                throw table.fault("has more than the limit of " + MOST_SIGNALS + " signals");
            }
            return true;
        });
        if (signals.isEmpty()) {
            throw table.fault("has a header but no signals");
        }
        return signals;
    }
}

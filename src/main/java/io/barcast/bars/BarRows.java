package io.barcast.bars;

import io.barcast.db.CopyReader;
import io.barcast.db.CopyWriter;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The SQL that reads and writes rows of the bar table. Stamps run from {@code from} up to, but not including, {@code until}. */
final class BarRows {
    private static final String COLUMNS = "select time, open, high, low, close, volume";

    private BarRows() {}

    static Bars read(Handle handle, int series, String symbol, BarClock clock, long from, long until) {
        return read(handle, COLUMNS + between(series, from, until) + " order by time", symbol, clock);
    }

    /** The stored bars in the span of some new ones, and the nearest on each side. */
    static Bars around(Handle handle, StoredSeries.Loaded series, Bars fresh) {
        long from = fresh.time()[0];
        long until = fresh.time()[fresh.size() - 1] + 1;
        List<String> parts = new ArrayList<>();
        if (series.first() < from) {
            // Naming the last stamp where it serves spares a hypertable the planning of all its chunks.
            long earliest = series.last() < from ? series.last() : series.first();
            parts.add(between(series.id(), earliest, from) + " order by time desc limit 1");
        }
        if (series.first() < until && series.last() >= from) {
            parts.add(between(series.id(), from, until) + " order by time");
        }
        if (series.last() >= until) {
            parts.add(between(series.id(), until, series.last() + 1) + " order by time limit 1");
        }
        String query =
                parts.stream().map(part -> "(" + COLUMNS + part + ")").collect(Collectors.joining(" union all "));
        return read(handle, query, fresh.symbol(), fresh.clock());
    }

    /** The stamp of the nth bar from the start or the end. */
    static Optional<Long> nth(Handle handle, int series, long from, long until, boolean fromEnd, long nth) {
        return handle.select("select extract(epoch from time)::bigint" + between(series, from, until)
                        + " order by time " + (fromEnd ? "desc" : "asc") + " limit 1 offset " + (nth - 1))
                .mapTo(Long.class)
                .findOne();
    }

    static void write(Handle handle, int series, Bars bars, BitSet which) {
        CopyWriter.into(handle, "bar (series_id, time, open, high, low, close, volume)", rows -> {
            for (int i = which.nextSetBit(0); i >= 0; i = which.nextSetBit(i + 1)) {
                rows.row()
                        .integer(series)
                        .timestamp(bars.time()[i])
                        .number(bars.open()[i])
                        .number(bars.high()[i])
                        .number(bars.low()[i])
                        .number(bars.close()[i])
                        .number(bars.volume()[i]);
            }
        });
    }

    /** The stamps are in order. */
    static void delete(Handle handle, int series, List<Long> stamps) {
        handle.createUpdate("delete" + between(series, stamps.get(0), stamps.get(stamps.size() - 1) + 1)
                        + " and time in (select to_timestamp(unnest(:stamps)))")
                .bindArray("stamps", Long.class, stamps)
                .execute();
    }

    private static Bars read(Handle handle, String query, String symbol, BarClock clock) {
        var bars = new BarsBuilder();
        CopyReader.forEach(
                handle,
                query,
                row -> bars.add(row.timestamp(), row.number(), row.number(), row.number(), row.number(), row.number()));
        return bars.build(symbol, clock);
    }

    private static String between(int series, long from, long until) {
        return " from bar where series_id = " + series + " and time >= to_timestamp(" + from
                + ") and time < to_timestamp(" + until + ")";
    }
}

package io.barcast.bars;

import io.barcast.db.CopyReader;
import io.barcast.db.CopyWriter;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.Interval;
import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** The SQL that reads and writes rows of the bar table. Stamps run from {@code from} up to, but not including, {@code until}. */
final class BarRows {
    private static final String COLUMNS = "select time, open, high, low, close, volume";

    private BarRows() {}

    static Bars read(Handle handle, int series, String symbol, BarClock clock, long from, long until) {
        return read(handle, COLUMNS + between(series, from, until) + " order by time", symbol, clock);
    }

    /** Some bars on each side of a stamp. */
    record Reach(long stamp, int bars) {}

    /** The stored bars from one stamp to another, both included, and the nearest on each side. */
    static Bars around(Handle handle, StoredSeries stored, long first, long last) {
        StoredSeries.Loaded series = stored.loaded();
        long from = Math.max(first, series.first());
        long until = Math.min(last, series.last()) + 1;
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
        return read(handle, query, stored.symbol(), series.clock());
    }

    /** Up to this many bars that follow a stamp, or for a negative number, that come just before it. */
    static Bars beside(Handle handle, String symbol, StoredSeries.Loaded series, long stamp, int bars) {
        int wanted = Math.abs(bars);
        String order = " order by time " + (bars < 0 ? "desc" : "asc") + " limit " + wanted;
        // A hypertable plans every chunk in the range, so the range starts narrow.
        for (long reach = 2L * wanted * series.interval().seconds() + Interval.WEEK.seconds(); ; reach *= 32) {
            long from = bars < 0 ? Math.max(series.first(), stamp - reach) : stamp + 1;
            long until = bars < 0 ? stamp : Math.min(series.last(), stamp + reach) + 1;
            Bars found = read(handle, COLUMNS + between(series.id(), from, until) + order, symbol, series.clock());
            if (found.size() == wanted || (bars < 0 ? from == series.first() : until > series.last())) {
                return found;
            }
        }
    }

    /** The bars of each reach, in one query. */
    static List<Bars> near(Handle handle, String symbol, StoredSeries.Loaded series, List<Reach> reaches) {
        String values = IntStream.range(0, reaches.size())
                .mapToObj(i -> Text.format(
                        "(%d::float8, to_timestamp(%d), %d)",
                        i, reaches.get(i).stamp(), reaches.get(i).bars()))
                .collect(Collectors.joining(", "));
        String side = "(" + COLUMNS + between(series.id(), series.first(), series.last() + 1)
                + " and time %s stamp order by time %s limit bars)";
        List<BarsBuilder> found =
                Stream.generate(BarsBuilder::new).limit(reaches.size()).toList();
        CopyReader.forEach(
                handle,
                "select place, near.* from (values " + values + ") reach (place, stamp, bars), lateral ("
                        + side.formatted("<", "desc") + " union all " + side.formatted(">=", "asc") + ") near",
                row -> add(found.get((int) row.number()), row));
        return found.stream().map(bars -> bars.build(symbol, series.clock())).toList();
    }

    /** The stamp of the nth bar from the start or the end. */
    static Optional<Long> nth(Handle handle, int series, long from, long until, boolean fromEnd, long nth) {
        return handle.select("select extract(epoch from time)::bigint" + between(series, from, until)
                        + " order by time " + (fromEnd ? "desc" : "asc") + " limit 1 offset " + (nth - 1))
                .mapTo(Long.class)
                .findOne();
    }

    static void write(Handle handle, int series, Bars bars) {
        if (bars.size() == 0) {
            return;
        }
        CopyWriter.into(handle, "bar (series_id, time, open, high, low, close, volume)", rows -> {
            for (int i = 0; i < bars.size(); i++) {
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

    /** The stamps are in order, and are some of those of {@code stored}, which is an unbroken run of the series' bars. */
    static void delete(Handle handle, int series, long[] stamps, Bars stored) {
        if (stamps.length == 0) {
            return;
        }
        long last = stamps[stamps.length - 1];
        String span = "delete" + between(series, stamps[0], last + 1);
        if (stored.indexOf(last) - stored.indexOf(stamps[0]) + 1 == stamps.length) {
            handle.execute(span);
        } else {
            handle.createUpdate(span + " and time in (select to_timestamp(unnest(:stamps)))")
                    .bind("stamps", stamps)
                    .execute();
        }
    }

    private static void add(BarsBuilder bars, CopyReader row) {
        bars.add(row.timestamp(), row.number(), row.number(), row.number(), row.number(), row.number());
    }

    private static Bars read(Handle handle, String query, String symbol, BarClock clock) {
        var bars = new BarsBuilder();
        CopyReader.forEach(handle, query, row -> add(bars, row));
        return bars.build(symbol, clock);
    }

    private static String between(int series, long from, long until) {
        return " from bar where series_id = " + series + " and time >= to_timestamp(" + from
                + ") and time < to_timestamp(" + until + ")";
    }
}

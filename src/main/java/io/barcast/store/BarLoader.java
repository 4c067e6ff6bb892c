package io.barcast.store;

import io.barcast.db.CopyWriter;
import io.barcast.market.Bars;
import io.barcast.market.Cleaning;
import io.barcast.support.InvalidInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** Writes bars within one transaction. Newer values replace stored ones, and equal ones are left untouched. */
public final class BarLoader {
    /** What one call did. {@code extremeMoves} are the stamps of bars that {@link Cleaning#isExtreme} flags. */
    public record Change(int added, int replaced, int unchanged, List<Long> extremeMoves) {}

    private record Target(int id, boolean generated) {}

    private final Handle handle;
    private final boolean generated;

    /** Waits for any other load to end: each compares with what is stored, which must not change under it. */
    public BarLoader(Handle handle, boolean generated) {
        this.handle = handle;
        this.generated = generated;
        handle.execute("select pg_advisory_xact_lock(hashtext('barcast bars'))");
    }

    public Change load(Bars bars) {
        long first = bars.time()[0];
        long last = bars.time()[bars.size() - 1];
        int series = series(bars, first, last);
        Bars stored = BarStore.load(handle, series, bars.symbol(), bars.interval(), first, last + 1);
        List<Long> replaced = new ArrayList<>();
        var write = new BitSet();
        for (int i = 0; i < bars.size(); i++) {
            int at = stored.indexOf(bars.time()[i]);
            write.set(i, at < 0 || !bars.sameValues(i, stored, at));
            if (at >= 0 && write.get(i)) {
                replaced.add(bars.time()[i]);
            }
        }
        if (!replaced.isEmpty()) {
            handle.createUpdate("""
                            delete from bar where series_id = :series
                            and time = any (array(select to_timestamp(unnest(:times))))
                            """)
                    .bind("series", series)
                    .bindArray("times", Long.class, replaced)
                    .execute();
        }
        CopyWriter.into(
                handle,
                "bar (series_id, time, open, high, low, close, volume)",
                rows -> write.stream()
                        .forEach(i -> rows.row()
                                .integer(series)
                                .timestamp(bars.time()[i])
                                .number(bars.open()[i])
                                .number(bars.high()[i])
                                .number(bars.low()[i])
                                .number(bars.close()[i])
                                .number(bars.volume()[i])));
        int added = write.cardinality() - replaced.size();
        handle.execute("update series set bars = bars + ? where id = ?", added, series);
        return new Change(added, replaced.size(), bars.size() - write.cardinality(), extremeMoves(series, bars));
    }

    private int series(Bars bars, long first, long last) {
        Target target = handle.select("""
                        insert into series (symbol, interval, first_time, last_time, generated)
                        values (?, ?, to_timestamp(?), to_timestamp(?), ?)
                        on conflict (symbol, interval) do update
                        set first_time = least(series.first_time, excluded.first_time),
                            last_time = greatest(series.last_time, excluded.last_time)
                        returning id, generated
                        """, bars.symbol(), bars.interval().label(), first, last, generated)
                .map((row, unused) -> new Target(row.getInt(1), row.getBoolean(2)))
                .one();
        if (target.generated() != generated) {
            throw new InvalidInputException(bars.symbol() + " already has " + (generated ? "real" : "generated")
                    + " bars at this interval, and the two kinds are never mixed");
        }
        return target.id();
    }

    /** The first bar is compared with the stored one before it, so a nightly load of one bar is checked too. */
    private List<Long> extremeMoves(int series, Bars bars) {
        double before = handle.select(
                        "select close from bar where series_id = ? and time < to_timestamp(?) order by time desc limit 1",
                        series,
                        bars.time()[0])
                .mapTo(Double.class)
                .findOne()
                .orElse(bars.close()[0]);
        return IntStream.range(0, bars.size())
                .filter(i -> Cleaning.isExtreme(i == 0 ? before : bars.close()[i - 1], bars.close()[i]))
                .mapToObj(i -> bars.time()[i])
                .toList();
    }
}

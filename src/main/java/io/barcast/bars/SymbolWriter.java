package io.barcast.bars;

import static java.util.Objects.requireNonNull;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.History;
import io.barcast.market.RecordedAction;
import io.barcast.support.InvalidInputException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The only writer of bars, factors, splits and dividends. Ingests, deletions and undos all go through it, within one
 * transaction, and end with {@link #finish}.
 */
final class SymbolWriter {
    /** Part of a series, and its row if it has one. */
    record Stored(StoredSeries.@Nullable Loaded row, History history) {}

    private final Handle handle;
    private final Inspector inspector;
    /** By symbol, the dates whose bars or actions have changed. */
    private final SortedMap<String, DateRange> changed = new TreeMap<>();

    /** Waits for any other writer to end: each compares with what is stored, which must not change under it. */
    SymbolWriter(Handle handle) {
        this.handle = handle;
        inspector = new Inspector(handle);
        lock(handle);
    }

    static void lock(Handle handle) {
        handle.execute("select pg_advisory_xact_lock(hashtext('barcast bars'))");
    }

    /** All the series of one symbol have the same calendar. */
    static void requireCalendar(String symbol, BarClock stored, BarClock fresh) {
        String calendar = stored.calendar().name();
        if (!calendar.equals(fresh.calendar().name())) {
            throw new InvalidInputException(
                    "has " + symbol + ", which is stored on the calendar " + calendar + " and not on "
                            + fresh.calendar().name() + "; to move it, first delete its bars at every interval");
        }
    }

    /** The series that some bars would join, with the stored bars in their span and the nearest on each side. */
    Stored readAround(Bars bars) {
        List<StoredSeries> loaded = BarStore.loaded(handle, bars.symbol());
        loaded.forEach(series -> requireCalendar(bars.symbol(), series.clock(), bars.clock()));
        return read(loaded, bars.symbol(), bars.clock(), bars.time()[0], bars.time()[bars.size() - 1]);
    }

    /** A series with its bars from one stamp to another, and the nearest on each side. */
    Stored read(String symbol, BarClock clock, long first, long last) {
        return read(BarStore.loaded(handle, symbol), symbol, clock, first, last);
    }

    private Stored read(List<StoredSeries> loaded, String symbol, BarClock clock, long first, long last) {
        return loaded.stream()
                .filter(series -> series.interval() == clock.interval())
                .findFirst()
                .map(series -> new Stored(
                        series.loaded(),
                        new History(
                                BarRows.around(handle, series, first, last),
                                Adjustments.factors(handle, series.loaded().id()),
                                Adjustments.allowedFor(handle, series.loaded().id()),
                                series.generated())))
                .orElseGet(() -> new Stored(null, History.empty(symbol, clock)));
    }

    Stored readWhole(String symbol, BarClock clock) {
        return read(symbol, clock, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Turns what was read into another state of the same stretch. */
    void write(Stored stored, History after) {
        History before = stored.history();
        if (stored.row() == null && after.isEmpty()) {
            return;
        }
        Patch patch = Patch.between(before, after);
        long[] stale = LongStream.concat(
                        Arrays.stream(patch.removed()),
                        before.isEmpty()
                                ? LongStream.empty()
                                : Arrays.stream(patch.put().time())
                                        .filter(time -> before.bars().indexOf(time) >= 0))
                .sorted()
                .toArray();
        int id = after.isEmpty() ? dropRow(requireNonNull(stored.row()), before.bars()) : putRow(stored, after);
        BarRows.delete(handle, id, stale, before.bars());
        BarRows.write(handle, id, patch.put());
        if (!after.isEmpty()) {
            Adjustments.writeFactors(handle, id, patch.removedSteps(), patch.putSteps());
            inspector.barsChanged(id, stored.row(), before.bars(), after);
        }
        Bars bars = after.bars();
        Stream.of(
                        patch.removed(),
                        patch.put().time(),
                        patch.removedSteps(),
                        patch.putSteps().steps().keySet().stream()
                                .mapToLong(Long::longValue)
                                .toArray())
                .filter(stamps -> stamps.length > 0)
                .forEach(stamps -> touch(
                        bars.symbol(),
                        bars.clock().dateOf(stamps[0]),
                        bars.clock().dateOf(stamps[stamps.length - 1])));
    }

    void writeActions(String symbol, List<RecordedAction> before, List<RecordedAction> after) {
        if (!before.equals(after)) {
            Adjustments.writeActions(handle, symbol, after);
            inspector.actionsChanged(symbol);
            Set<RecordedAction> kept = new HashSet<>(before);
            kept.retainAll(new HashSet<>(after));
            Stream.concat(before.stream(), after.stream())
                    .filter(recorded -> !kept.contains(recorded))
                    .forEach(recorded -> touch(
                            symbol, recorded.action().date(), recorded.action().date()));
        }
    }

    /**
     * Looks again at each symbol whose bars or actions have changed, while the transaction is still open. Whatever is
     * derived from a symbol's bars and kept is brought up to date here.
     */
    LoadReview finish() {
        List<String> notes = new ArrayList<>();
        for (String symbol : Adjustments.symbolsWithActions(handle, changed.keySet())) {
            notes.addAll(new ActionChecks(handle).notes(symbol, requireNonNull(changed.get(symbol))));
        }
        return new LoadReview(notes, inspector.finish());
    }

    private void touch(String symbol, LocalDate from, LocalDate to) {
        changed.merge(symbol, new DateRange(from, to), DateRange::spanning);
    }

    private int putRow(Stored stored, History after) {
        StoredSeries.Loaded row = stored.row();
        long[] old = stored.history().bars().time();
        long[] time = after.bars().time();
        return handle.createQuery("""
                        insert into series (symbol, calendar, interval, first_time, last_time, bars, generated, allowed_for)
                        values (:symbol, :calendar, :interval, to_timestamp(:first), to_timestamp(:last), :added, :generated, :allowedFor)
                        on conflict (symbol, interval) do update
                        set first_time = excluded.first_time, last_time = excluded.last_time, bars = series.bars + excluded.bars,
                            calendar = excluded.calendar, generated = excluded.generated, allowed_for = excluded.allowed_for
                        returning id
                        """)
                .bind("symbol", after.bars().symbol())
                .bind("calendar", after.bars().clock().calendar().name())
                .bind("interval", after.bars().interval().label())
                .bind("first", row != null && row.first() < old[0] ? row.first() : time[0])
                .bind("last", row != null && row.last() > old[old.length - 1] ? row.last() : time[time.length - 1])
                .bind("added", time.length - old.length)
                .bind("generated", after.generated())
                .bindArray("allowedFor", Long.class, after.allowedFor().edges())
                .mapTo(Integer.class)
                .one();
    }

    /** A feed reads a symbol whole once its mark has gone. */
    private int dropRow(StoredSeries.Loaded row, Bars bars) {
        handle.execute("delete from series where id = ?", row.id());
        handle.execute(
                "delete from table_mark where symbol = ? and interval = ?",
                bars.symbol(),
                bars.interval().label());
        return row.id();
    }
}

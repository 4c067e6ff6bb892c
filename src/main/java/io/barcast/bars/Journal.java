package io.barcast.bars;

import io.barcast.market.ExchangeCalendar;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Update;

/** The SQL that writes the journal of loads. It is used under the lock that a {@link SymbolWriter} holds. */
record Journal(Handle handle) {
    static final Duration KEPT_FOR = Duration.ofDays(90);
    /** Bounds the steps' records, which are mostly replaced and deleted bars, at about 40 million bars. */
    static final long MOST_BYTES = 2L << 30;

    /** A step that is in force. */
    record Entry(long id, long load, Step step) {}

    void begin(long id, Load.LoadKind kind) {
        handle.execute("insert into load (id, kind) values (?, ?)", id, kind.label());
    }

    /** A number that no job has or will have, for a load that is no job. */
    long nextId() {
        return handle.select("select nextval(pg_get_serial_sequence('job', 'id'))")
                .mapTo(Long.class)
                .one();
    }

    void add(long load, Step.Done done) {
        write("""
                insert into load_step (first_date, last_date, added, replaced, unchanged, removed, scale, record, load_id, symbol, interval)
                values (<values>, :load, :symbol, :interval)
                """, done)
                .bind("load", load)
                .bind("symbol", done.change().symbol())
                .bind(
                        "interval",
                        done.change().interval() == null
                                ? null
                                : done.change().interval().label())
                .execute();
    }

    /** For a step that has been done again on other bars. */
    void rewrite(long step, Step.Done done) {
        write("""
                update load_step set (first_date, last_date, added, replaced, unchanged, removed, scale, record) = (<values>)
                where id = :id
                """, done).bind("id", step).execute();
    }

    /** A load that gave nothing leaves no entry. */
    void end(long id, List<String> files) {
        handle.createUpdate("update load set files = :files where id = :id")
                .bindArray("files", String.class, files)
                .bind("id", id)
                .execute();
        handle.execute(
                "delete from load where id = ? and not exists (select from load_step where load_id = load.id)", id);
        sumUp(id);
        forgetOldLoads();
    }

    void markUndone(long id) {
        handle.execute("update load_step set record = null where load_id = ?", id);
        handle.execute("update load set undone_at = clock_timestamp(), bytes = 0 where id = ?", id);
    }

    /** A symbol's steps from a load's first on, oldest first. */
    List<Entry> since(long load, String symbol) {
        Function<String, ExchangeCalendar> calendars = CalendarStore.byName(handle);
        return handle.createQuery("""
                        select id, load_id, interval, record from load_step
                        where symbol = :symbol and record is not null
                        and id >= (select min(id) from load_step where symbol = :symbol and load_id + 0 = :load)
                        order by id
                        """)
                .bind("symbol", symbol)
                .bind("load", load)
                .map((row, unused) -> new Entry(
                        row.getLong("id"),
                        row.getLong("load_id"),
                        row.getString("interval") == null
                                ? ActionStep.read(row.getBytes("record"))
                                : BarStep.read(row.getBytes("record"), symbol, calendars)))
                .list();
    }

    void sumUp(long id) {
        handle.execute("""
                update load set (symbols, added, replaced, unchanged, removed, actions, bytes) = (
                    select array_agg(distinct symbol order by symbol),
                           coalesce(sum(added) filter (where interval is not null), 0),
                           coalesce(sum(replaced) filter (where interval is not null), 0),
                           coalesce(sum(unchanged) filter (where interval is not null), 0),
                           coalesce(sum(removed) filter (where interval is not null), 0),
                           coalesce(sum(added + replaced + removed) filter (where interval is null), 0),
                           sum(length(record))
                    from load_step where load_id = load.id)
                where id = ?
                """, id);
    }

    /** Always the oldest go, since undoing a load needs every later one. The newest stays, whatever its size. */
    private void forgetOldLoads() {
        handle.execute("""
                delete from load where position <= (
                    select max(position) from (
                        select position, loaded_at, sum(bytes) over (order by position desc) as held from load) loads
                    where (held > ? or loaded_at < now() - make_interval(days => ?))
                    and position < (select max(position) from load))
                """, MOST_BYTES, (int) KEPT_FOR.toDays());
    }

    private Update write(String sql, Step.Done done) {
        LoadChange change = done.change();
        return handle.createUpdate(sql.replace(
                        "<values>", ":from::date, :to::date, :added, :replaced, :unchanged, :removed, :scale, :record"))
                .bind("from", Objects.toString(change.from(), null))
                .bind("to", Objects.toString(change.to(), null))
                .bind("added", change.added())
                .bind("replaced", change.replaced())
                .bind("unchanged", change.unchanged())
                .bind("removed", change.removed())
                .bind("scale", change.scale())
                .bind("record", done.step().record());
    }
}

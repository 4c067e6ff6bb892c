package io.barcast.bars;

import static java.util.Objects.requireNonNull;

import io.barcast.db.Rows;
import io.barcast.market.Interval;
import io.barcast.market.RecordedAction;
import io.barcast.market.Symbols;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

/** The journal of loads: lists them, takes one back, and records deletions in it. */
public record Loads(Jdbi jdbi) {
    public static final int USUAL_LIMIT = 50;
    private static final int MOST_LISTED = 1000;

    /**
     * Newest first.
     *
     * @param symbol only the loads that gave or removed something of it, each with its changes to it
     * @param before only those older than this load
     */
    public List<Load> list(@Nullable String symbol, @Nullable Long before, long limit) {
        InvalidInputException.requireBetween("limit", limit, 1, MOST_LISTED);
        String name = symbol == null ? null : Symbols.normalize(symbol);
        return jdbi.inTransaction(
                TransactionIsolationLevel.REPEATABLE_READ,
                handle -> handle.createQuery("""
                        select * from load
                        where (:symbol::text is null or id in (select load_id from load_step where symbol = :symbol))
                        and (:before::bigint is null or position < (select position from load where id = :before))
                        order by position desc limit :limit
                        """)
                        .bind("symbol", name)
                        .bind("before", before)
                        .bind("limit", limit)
                        .map((row, unused) ->
                                load(row, name == null ? List.of() : changes(handle, row.getLong("id"), name)))
                        .list());
    }

    /** With all its changes. */
    public Load get(long id) {
        return jdbi.inTransaction(TransactionIsolationLevel.REPEATABLE_READ, handle -> get(handle, id));
    }

    /** See {@link MarketService#undo}. */
    public Undone undo(long id, boolean replace) {
        return jdbi.inTransaction(handle -> {
            // Of two who undo one load at once, the second waits here, and then finds it undone.
            var writer = new SymbolWriter(handle);
            Load load = get(handle, id);
            if (load.undoneAt() != null) {
                throw new ConflictException("load " + id + " has already been undone");
            }
            List<String> notes = new Undo(handle, writer, id, replace).run(load.symbols());
            return new Undone(get(handle, id), notes);
        });
    }

    /** Removes a loaded series. With a symbol's last series go its splits and dividends. */
    public Load delete(StoredSeries series) {
        InvalidInputException.require(
                !series.resampled(),
                "interval",
                "these bars are resampled from " + series.loaded().interval().label() + " ones, and not stored");
        String symbol = series.symbol();
        return jdbi.inTransaction(handle -> {
            var writer = new SymbolWriter(handle);
            SymbolWriter.Stored stored = writer.readWhole(symbol, series.clock());
            if (stored.row() == null) {
                throw new NotFoundException("those bars of " + symbol + " have just been removed");
            }
            var journal = new Journal(handle);
            long id = journal.nextId();
            journal.begin(id, Load.LoadKind.DELETION);
            BarStep.Taken bars = BarStep.delete(stored.history());
            writer.write(stored, bars.after());
            journal.add(id, bars.done());
            List<RecordedAction> before = Adjustments.actions(handle, symbol);
            ActionStep.Taken actions = ActionStep.afterDeletion(
                    symbol, before, !BarStore.loaded(handle, symbol).isEmpty());
            writer.writeActions(symbol, before, actions.after());
            journal.add(id, actions.done());
            journal.end(id, List.of());
            writer.finish();
            return get(handle, id);
        });
    }

    private static Load get(Handle handle, long id) {
        List<LoadChange> changes = changes(handle, id, null);
        return handle.select("select * from load where id = ?", id)
                .map((row, unused) -> load(row, changes))
                .findOne()
                .orElseThrow(() -> new NotFoundException(Text.format(
                        "there is no load %d: the journal has only ingests that stored something, and deletions, for up to %d days",
                        id, Journal.KEPT_FOR.toDays())));
    }

    /** A large file gives a symbol in several steps, which are added up. */
    private static List<LoadChange> changes(Handle handle, long id, @Nullable String symbol) {
        return handle.createQuery("""
                        select symbol, interval, min(first_date), max(last_date), sum(added), sum(replaced), sum(unchanged), sum(removed),
                               coalesce((array_agg(scale order by id) filter (where scale <> 1))[1], 1)
                        from load_step where load_id = :id and first_date is not null and (:symbol::text is null or symbol = :symbol)
                        group by symbol, interval order by symbol, interval
                        """)
                .bind("id", id)
                .bind("symbol", symbol)
                .map((row, unused) -> new LoadChange(
                        row.getString(1),
                        row.getString(2) == null ? null : Labelled.parse(Interval.class, row.getString(2)),
                        row.getObject(3, LocalDate.class),
                        row.getObject(4, LocalDate.class),
                        row.getInt(5),
                        row.getInt(6),
                        row.getInt(7),
                        row.getInt(8),
                        row.getDouble(9)))
                .list();
    }

    private static Load load(ResultSet row, List<LoadChange> changes) throws SQLException {
        return new Load(
                row.getLong("id"),
                Labelled.parse(Load.LoadKind.class, row.getString("kind")),
                requireNonNull(Rows.instant(row, "loaded_at")),
                Rows.instant(row, "undone_at"),
                List.of((String[]) row.getArray("files").getArray()),
                List.of((String[]) row.getArray("symbols").getArray()),
                row.getLong("added"),
                row.getLong("replaced"),
                row.getLong("unchanged"),
                row.getLong("removed"),
                row.getLong("actions"),
                changes);
    }
}

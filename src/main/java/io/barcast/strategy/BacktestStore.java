package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.EquityCurves;
import io.barcast.backtest.ExitReason;
import io.barcast.backtest.SymbolTrades;
import io.barcast.backtest.Trade;
import io.barcast.db.CopyWriter;
import io.barcast.db.Rows;
import io.barcast.market.DateRange;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Threads;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Backtests' trades and equity curves. */
public final class BacktestStore {
    private static final String COLUMNS = """
            ratio, symbol, date_part('epoch', signal_time)::bigint, date_part('epoch', entry_time)::bigint,
            date_part('epoch', exit_time)::bigint, side, entry, exit, reason, ambiguous, gross_return, net_return, position, move""";
    private static final int PAGE = 20_000;

    /**
     * A trade as it is stored. Times are bars' stamps; prices and {@code grossReturn} are before costs.
     *
     * @param position its place among its backtest's trades
     * @param move where its target lay, as a signed fraction of the entry; 0 if it had none, and null if that was not stored
     */
    record StoredTrade(
            double ratio,
            String symbol,
            long signalTime,
            long entryTime,
            long exitTime,
            int side,
            double entry,
            double exit,
            String reason,
            boolean ambiguous,
            double grossReturn,
            double netReturn,
            int position,
            @Nullable Double move) {}

    private final Jdbi jdbi;

    public BacktestStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Writes within the caller's transaction. {@code cost} is that of a round trip. */
    public static void add(Handle handle, long job, EquityCurves equity, List<SymbolTrades> all, double cost) {
        handle.execute("insert into backtest (job_id, equity) values (?, ?::json)", job, Json.write(equity));
        addTrades(handle, job, all, cost);
    }

    static void addTrades(Handle handle, long job, List<SymbolTrades> all, double cost) {
        String table = "trade (job_id, position, ratio, symbol, signal_time, entry_time, exit_time, side, entry, exit,"
                + " reason, ambiguous, gross_return, net_return, move)";
        Map<ExitReason, String> reasons =
                Arrays.stream(ExitReason.values()).collect(Collectors.toMap(reason -> reason, ExitReason::label));
        CopyWriter.into(handle, table, rows -> {
            int position = 0;
            for (SymbolTrades symbol : all) {
                for (Trade trade : symbol.trades()) {
                    rows.row()
                            .bigint(job)
                            .integer(position++)
                            .number(symbol.ratio())
                            .text(symbol.symbol())
                            .timestamp(symbol.time()[trade.signalBar()])
                            .timestamp(symbol.time()[trade.entryBar()])
                            .timestamp(symbol.time()[trade.exitBar()])
                            .integer(trade.side())
                            .number(trade.entry())
                            .number(trade.exit())
                            .text(requireNonNull(reasons.get(trade.reason())))
                            .bool(trade.ambiguous())
                            .number(trade.grossReturn())
                            .number(trade.grossReturn() - cost)
                            .number(trade.move());
                }
            }
        });
    }

    /** Records that a backtest's dates have been used for a verdict. */
    static void markJudged(Handle transaction, long job, DateRange range, boolean generated) {
        transaction.execute("insert into judged_range values (?, ?, ?, ?)", job, range.from(), range.to(), generated);
    }

    /** How many backtests have had a verdict on any of these dates. Generated bars count apart from real ones. */
    int judgedWithin(DateRange range, boolean generated) {
        return jdbi.withHandle(handle -> handle.select(
                        "select count(*) from judged_range where first_date <= ? and last_date >= ? and generated = ?",
                        range.to(),
                        range.from(),
                        generated)
                .mapTo(Integer.class)
                .one());
    }

    /** Newest first. */
    public List<BacktestSummary> list(@Nullable Long before, long limit) {
        InvalidInputException.requireBetween("limit", limit, 1, 1000);
        return jdbi.withHandle(handle -> handle.select("""
                        select id, about.*, finished_at
                        from (select job_id from backtest where job_id < ? order by job_id desc limit ?) page join job on id = job_id,
                             json_to_record(result) as about (model text, range json, conclusion text, generated boolean)
                        order by id desc
                        """, requireNonNullElse(before, Long.MAX_VALUE), limit)
                .map((row, unused) -> new BacktestSummary(
                        row.getLong(1),
                        row.getString(2),
                        Json.read(row.getString(3), DateRange.class),
                        row.getString(4),
                        row.getBoolean(5),
                        requireNonNull(Rows.instant(row, "finished_at"))))
                .list());
    }

    public EquityCurves equity(long job) {
        return Json.read(
                jdbi.withHandle(handle -> handle.select("select equity from backtest where job_id = ?", job)
                        .mapTo(String.class)
                        .one()),
                EquityCurves.class);
    }

    /** Reads in pages, a little ahead, so that a slow consumer holds no connection. */
    void forEachTrade(long job, Consumer<StoredTrade> action) {
        int last = jdbi.withHandle(
                handle -> handle.select("select coalesce(max(position), 0) from trade where job_id = ?", job)
                        .mapTo(Integer.class)
                        .one());
        Threads.inOrder(
                IntStream.rangeClosed(0, last / PAGE).boxed().toList(),
                1,
                page -> trades(job, (long) page * PAGE, PAGE),
                (unused, trades) -> trades.forEach(action));
    }

    List<StoredTrade> trades(long job, long from, long limit) {
        InvalidInputException.requireBetween("limit", limit, 1, PAGE);
        return jdbi.withHandle(handle -> handle.select(
                        "select " + COLUMNS
                                + " from trade where job_id = ? and position >= ? and position < ? order by position",
                        job,
                        from,
                        from + limit)
                .map((row, unused) -> trade(row))
                .list());
    }

    /** From a row that starts with {@link #COLUMNS}. */
    private static StoredTrade trade(ResultSet row) throws SQLException {
        return new StoredTrade(
                row.getDouble(1),
                row.getString(2),
                row.getLong(3),
                row.getLong(4),
                row.getLong(5),
                row.getInt(6),
                row.getDouble(7),
                row.getDouble(8),
                row.getString(9),
                row.getBoolean(10),
                row.getDouble(11),
                row.getDouble(12),
                row.getInt(13),
                row.getObject(14, Double.class));
    }

    /** One ratio's trades, by symbol and then in time order. Null leaves a filter out. */
    List<StoredTrade> tradesAt(long job, double ratio, @Nullable String symbol, @Nullable Long after, int limit) {
        String filters;
        if (symbol != null) {
            filters = "and symbol = :symbol and position > coalesce(:after::bigint, -1)";
        } else {
            filters = after == null
                    ? ""
                    : "and (symbol, position) > ((select symbol from trade where job_id = :job and position = :after), :after)";
        }
        return Rows.inIndexOrder(
                jdbi,
                handle -> handle.createQuery("select " + COLUMNS
                                + " from trade where job_id = :job and ratio = :ratio " + filters
                                + " order by symbol, position limit :limit")
                        .bind("job", job)
                        .bind("ratio", ratio)
                        .bind("symbol", symbol)
                        .bind("after", after)
                        .bind("limit", limit)
                        .map((row, unused) -> trade(row))
                        .list());
    }
}

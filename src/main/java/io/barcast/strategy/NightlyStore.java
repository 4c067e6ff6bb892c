package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.ExitReason;
import io.barcast.backtest.NightlySignal;
import io.barcast.db.Rows;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Target;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.training.ModelVersion;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/** The forecasts of models' live records, and their outcomes. */
public final class NightlyStore {
    /**
     * Each forecast {@code n} with the trade {@code t}, if any, that a strategy's book {@code b} made of it. The offset
     * keeps the planner to the books' trades; it would otherwise read those of every backtest.
     */
    static final String WITH_TRADES = """
             left join book b on b.id = n.book_id
             left join (select booked.* from book, lateral (select * from trade where job_id = book.job_id offset 0) booked) t
                    on (t.job_id, t.symbol, t.signal_time) = (b.job_id, n.symbol, n.time)
            """;

    private static final int MOST_LISTED = Symbols.MAX_LISTED;

    /** A forecast as the record holds it. {@code outcome} is a logarithm, and null until it has arrived. */
    record Entry(
            int version, String symbol, long time, @Nullable Double outcome) {}

    private final Jdbi jdbi;

    public NightlyStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /**
     * Within a transaction that holds the name's lock. A bar that already has a forecast keeps it, unless that was run
     * by hand and this is production's, and no later.
     *
     * @param book the id of the book that trades them as brackets, if any
     */
    static void add(Handle handle, long job, ForecastPlan plan, Night night, boolean late, @Nullable Long book) {
        PreparedBatch batch = handle.prepareBatch("""
                insert into nightly_forecast as n (name, time, symbol, model_version_id, job_id, signal, yardstick, late, production, book_id)
                values (?, to_timestamp(?), ?, ?, ?, ?::json, ?::json, ?, ?, ?::bigint)
                on conflict (name, time, symbol) do update
                set (model_version_id, job_id, signal, yardstick, late, production, book_id) = (excluded.model_version_id,
                    excluded.job_id, excluded.signal, excluded.yardstick, excluded.late, excluded.production, excluded.book_id)
                where excluded.production and not n.production and excluded.late <= n.late and n.outcome is null
                """);
        ModelVersion model = night.model();
        night.runs()
                .forEach((symbol, run) -> batch.add(
                        model.ref().name(),
                        run.forecasts().time()[run.forecasts().size() - 1],
                        symbol,
                        model.id(),
                        job,
                        Json.write(requireNonNull(night.signals().get(symbol))),
                        Json.write(requireNonNull(run.basis())),
                        late,
                        plan.production(),
                        book));
        batch.execute();
    }

    List<String> symbols(String name) {
        return jdbi.withHandle(handle -> handle.select(
                        "select distinct symbol from nightly_forecast where name = ? order by symbol", name)
                .mapTo(String.class)
                .list());
    }

    /** In time order. */
    List<Entry> entries(String name, String symbol) {
        return jdbi.withHandle(handle -> handle.select("""
                        select version, date_part('epoch', time)::bigint, outcome
                        from nightly_forecast n join model_version v on v.id = model_version_id
                        where n.name = ? and symbol = ? order by time
                        """, name, symbol)
                .map((row, unused) -> new Entry(row.getInt(1), symbol, row.getLong(2), row.getObject(3, Double.class)))
                .list());
    }

    /** Within a transaction that holds the name's lock. */
    static void setOutcomes(Handle handle, String name, List<Entry> changed) {
        PreparedBatch batch = handle.prepareBatch(
                "update nightly_forecast set outcome = ?::float8 where name = ? and time = to_timestamp(?) and symbol = ?");
        changed.forEach(one -> batch.add(one.outcome(), name, one.time(), one.symbol()));
        batch.execute();
    }

    /** The job that made the newest of a name's live forecasts; production's, if both it and another made some. */
    Optional<Long> newestJob(String name) {
        return jdbi.withHandle(
                handle -> handle.select("""
                        select job_id from nightly_forecast
                        where name = ? and time = (select max(time) from nightly_forecast where name = ?)
                        order by production desc, job_id desc limit 1
                        """, name, name).mapTo(Long.class).findOne());
    }

    /** At most {@code limit}, newest first and then by symbol. Null leaves a filter out. */
    public List<NightlyForecast> list(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit) {
        InvalidInputException.requireBetween("limit", limit, 1, MOST_LISTED);
        DateRange.requireOrdered(from, to);
        return read(name, symbol, from, to, limit);
    }

    List<NightlyForecast> read(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit) {
        // The date of a stamp of regular hours is the same in UTC as at the exchange.
        String filters = (symbol == null ? "" : " and symbol = :symbol")
                + (from == null ? "" : " and time >= to_timestamp(" + Interval.dayStamp(from) + ")")
                + (to == null ? "" : " and time < to_timestamp(" + Interval.dayStamp(to.plusDays(1)) + ")");
        return jdbi.withHandle(handle -> handle.createQuery("""
                        with v as materialized (
                            select id, version, coalesce(card -> 'settings' ->> 'target', 'close') as target,
                                   card -> 'settings' ->> 'interval' as bars
                            from model_version where name = :name)
                        select version, target, bars, n.job_id, signal, outcome, late, b.strategy,
                               entry_time, exit_time, entry, exit, reason, net_return,
                               case when reason = 'open' then 'open' when reason is not null then 'closed'
                                    when b.id is null or signal ->> 'signal' = 'none' then 'none'
                                    when n.time = b.last_time then 'waiting' else 'skipped' end as state
                        from (select * from nightly_forecast where name = :name <filters> order by time desc, symbol limit :limit) n
                        join v on v.id = model_version_id <trades> order by n.time desc, n.symbol
                        """)
                .define("filters", filters)
                .define("trades", WITH_TRADES)
                .bind("name", name)
                .bind("symbol", symbol == null ? null : Symbols.normalize(symbol))
                .bind("limit", limit)
                .map((row, unused) -> forecast(name, row))
                .list());
    }

    private static NightlyForecast forecast(String name, ResultSet row) throws SQLException {
        NightlySignal signal = Json.read(row.getString("signal"), NightlySignal.class);
        Double outcome = row.getObject("outcome", Double.class);
        Interval interval = Labelled.parse(Interval.class, row.getString("bars"));
        Instant entered = Rows.instant(row, "entry_time");
        return new NightlyForecast(
                new ModelRef(name, row.getInt("version")).toString(),
                row.getLong("job_id"),
                signal,
                outcome == null
                        ? null
                        : Labelled.parse(Target.class, row.getString("target")).value(outcome, signal.close()),
                row.getBoolean("late"),
                row.getString("strategy"),
                Labelled.parse(NightlyForecast.TradeState.class, row.getString("state")),
                entered == null
                        ? null
                        : new NightlyForecast.PaperTrade(
                                interval.format(entered.getEpochSecond()),
                                interval.format(requireNonNull(Rows.instant(row, "exit_time"))
                                        .getEpochSecond()),
                                row.getDouble("entry"),
                                row.getDouble("exit"),
                                Labelled.parse(ExitReason.class, row.getString("reason")),
                                row.getDouble("net_return")));
    }
}

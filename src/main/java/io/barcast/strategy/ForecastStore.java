package io.barcast.strategy;

import io.barcast.db.CopyWriter;
import io.barcast.db.Rows;
import io.barcast.forecast.Forecasts;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.ScoringBasis;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.support.Json;
import io.barcast.training.ModelVersion;
import java.nio.FloatBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

/** The forecasts that forecast and backtest jobs have published. */
public final class ForecastStore {
    /**
     * Where one symbol's forecasts over some dates came from.
     *
     * @param model as {@code name@version}
     * @param data the fingerprint of the bars that they were made from, if it was noted
     * @param job the job that ran the network
     */
    public record Origin(
            DateRange range, String model, @Nullable String data, long job) {}

    private final Jdbi jdbi;

    public ForecastStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Writes within the caller's transaction, and drops what the job's shards had stored for it. */
    public static void add(Handle handle, long job, List<ForecastRun> runs) {
        CopyWriter.into(
                handle,
                "forecast (job_id, model_version_id, adviser, symbol, time, anchor_close, log_returns)",
                rows -> {
                    for (ForecastRun run : runs) {
                        Forecasts forecasts = run.forecasts();
                        for (int i = 0; i < forecasts.size(); i++) {
                            rows.row()
                                    .bigint(job)
                                    .bigint(run.request().model().id())
                                    .bool(run.request().adviser())
                                    .text(forecasts.symbol())
                                    .timestamp(forecasts.time()[i])
                                    .number(forecasts.anchorClose()[i])
                                    .reals(forecasts.logReturns(), i * forecasts.outputs(), forecasts.outputs());
                        }
                    }
                });
        PreparedBatch batch =
                handle.prepareBatch("insert into forecast_run values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?::json, ?::json)");
        for (ForecastRun run : runs) {
            ForecastRun.Request request = run.request();
            batch.add(
                    job,
                    run.forecasts().symbol(),
                    request.model().id(),
                    request.range().from(),
                    request.range().to(),
                    request.storedStride(),
                    request.adviser(),
                    run.data(),
                    run.madeBy(),
                    Json.writeOrNull(run.scores()),
                    Json.writeOrNull(run.basis()));
        }
        batch.execute();
        for (String table : List.of("forecast", "forecast_run")) {
            handle.execute(
                    "delete from " + table + " where job_id = any (array(select id from job where parent_id = ?))",
                    job);
        }
    }

    /**
     * A stored run that answers this request from the same bars.
     *
     * @param parent if not null, only that job's shards are asked
     */
    public Optional<ForecastRun> find(ForecastRun.Request request, String symbol, String data, @Nullable Long parent) {
        record Found(
                long job,
                long madeBy,
                @Nullable ScoreTotals scores,
                @Nullable ScoringBasis basis) {}
        BarClock clock = request.model().card().clock();
        // A version can serve twice in one backtest, so its dates are told apart.
        String dates = " and time >= to_timestamp("
                + clock.startOf(request.range().from()) + ") and time < to_timestamp("
                + clock.endOf(request.range().to()) + ")";
        // One snapshot, since a shard's rows go when its parent publishes.
        return jdbi.inTransaction(
                TransactionIsolationLevel.REPEATABLE_READ,
                handle -> handle.createQuery("""
                        select job_id, made_by, scores, yardstick from forecast_run
                        where model_version_id = :version and data = :data and symbol = :symbol and first_date = :from
                          and last_date = :to and stride = :stride and adviser = :adviser
                          and (:parent::bigint is null or job_id in (select id from job where parent_id = :parent))
                        order by job_id desc limit 1
                        """)
                        .bind("version", request.model().id())
                        .bind("data", data)
                        .bind("symbol", symbol)
                        .bindMethods(request.range())
                        .bind("stride", request.storedStride())
                        .bind("adviser", request.adviser())
                        .bind("parent", parent)
                        .map((row, unused) -> new Found(
                                row.getLong(1),
                                row.getLong(2),
                                Rows.json(row, "scores", ScoreTotals.class),
                                Rows.json(row, "yardstick", ScoringBasis.class)))
                        .findOne()
                        .map(found -> new ForecastRun(
                                request,
                                data,
                                found.madeBy(),
                                read(
                                                handle,
                                                found.job(),
                                                symbol,
                                                "model_version_id = "
                                                        + request.model().id() + dates)
                                        .orElse(Forecasts.none(symbol)),
                                found.scores(),
                                found.basis())));
    }

    /** A job's own forecasts for one symbol, in time order; empty if it made none. */
    public Optional<Forecasts> read(long job, String symbol) {
        return jdbi.withHandle(handle -> read(handle, job, symbol, "not adviser"));
    }

    public List<String> symbols(long job) {
        return jdbi.withHandle(handle -> handle.select(
                        "select distinct symbol from forecast where job_id = ? and not adviser order by symbol", job)
                .mapTo(String.class)
                .list());
    }

    /** By symbol, and then in time order.  */
    public Map<String, List<Origin>> origins(long job) {
        return jdbi.withHandle(handle -> handle.select("""
                        select symbol, first_date, last_date, name || '@' || version, data, made_by
                        from forecast_run r join model_version v on v.id = model_version_id
                        where r.job_id = ? and not adviser order by first_date
                        """, job)
                .map((row, unused) -> Map.entry(
                        row.getString(1),
                        new Origin(
                                new DateRange(row.getObject(2, LocalDate.class), row.getObject(3, LocalDate.class)),
                                row.getString(4),
                                row.getString(5),
                                row.getLong(6))))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList()))));
    }

    static float[] floats(ResultSet row, String column) throws SQLException {
        Float[] boxed = (Float[]) row.getArray(column).getArray();
        float[] values = new float[boxed.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = boxed[i];
        }
        return values;
    }

    static Optional<Forecasts> read(Handle handle, long job, String symbol, String condition) {
        record Row(long time, double close, float[] logReturns) {}
        List<Row> rows = handle.select(
                        "select date_part('epoch', time)::bigint, anchor_close, log_returns from forecast where job_id = ? and symbol = ? and "
                                + condition + " order by time",
                        job,
                        symbol)
                .map((row, unused) -> new Row(row.getLong(1), row.getDouble(2), floats(row, "log_returns")))
                .list();
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        FloatBuffer logReturns = FloatBuffer.allocate(rows.size() * rows.get(0).logReturns().length);
        rows.forEach(row -> logReturns.put(row.logReturns()));
        return Optional.of(new Forecasts(
                symbol,
                rows.stream().mapToLong(Row::time).toArray(),
                rows.stream().mapToDouble(Row::close).toArray(),
                logReturns.array()));
    }

    /** The last forecasts that one version made for a job, before a stamp. */
    Forecasts last(long job, ModelVersion model, String symbol, long before, int limit) {
        String made = "model_version_id = " + model.id() + " and time < to_timestamp(" + before + ")";
        return Rows.inIndexOrder(
                jdbi,
                handle -> handle
                        .select(
                                "select date_part('epoch', time)::bigint from forecast where job_id = ? and symbol = ? and "
                                        + made + " order by time desc limit ?",
                                job,
                                symbol,
                                limit)
                        .mapTo(Long.class)
                        .list()
                        .stream()
                        .reduce(Math::min)
                        .flatMap(first -> read(handle, job, symbol, made + " and time >= to_timestamp(" + first + ")"))
                        .orElse(Forecasts.none(symbol)));
    }
}

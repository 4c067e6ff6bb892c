package io.barcast.store;

import io.barcast.db.CopyWriter;
import io.barcast.model.Forecasts;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The forecasts that forecast and backtest jobs have published. */
public final class ForecastStore {
    private final Jdbi jdbi;

    public ForecastStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Writes within the caller's transaction. */
    public static void add(Handle handle, long job, ModelVersion model, List<Forecasts> all) {
        int outputs = model.card().settings().outputs();
        CopyWriter.into(
                handle, "forecast (job_id, model_version_id, symbol, time, anchor_close, log_returns)", rows -> {
                    for (Forecasts forecasts : all) {
                        for (int i = 0; i < forecasts.size(); i++) {
                            rows.row()
                                    .bigint(job)
                                    .bigint(model.id())
                                    .text(forecasts.symbol())
                                    .timestamp(forecasts.time()[i])
                                    .number(forecasts.anchorClose()[i])
                                    .reals(forecasts.logReturns(), i * outputs, outputs);
                        }
                    }
                });
    }

    /** Makes the forecasts of a job's shards its own, within the caller's transaction. */
    public static void adoptFromShards(Handle handle, long job) {
        handle.execute(
                "update forecast set job_id = ? where job_id = any (array(select id from job where parent_id = ?))",
                job,
                job);
    }

    /** A job's forecasts for one symbol, in time order; empty if it made none. */
    public Optional<Forecasts> read(long job, String symbol) {
        record Row(long time, double close, Float[] logReturns) {}
        List<Row> rows = jdbi.withHandle(handle -> handle.select("""
                        select extract(epoch from time)::bigint, anchor_close, log_returns from forecast
                        where job_id = ? and symbol = ? order by time
                        """, job, symbol)
                .map((row, unused) -> new Row(row.getLong(1), row.getDouble(2), (Float[])
                        row.getArray(3).getArray()))
                .list());
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        FloatBuffer logReturns = FloatBuffer.allocate(rows.size() * rows.get(0).logReturns().length);
        rows.forEach(row -> Arrays.stream(row.logReturns()).forEach(logReturns::put));
        return Optional.of(new Forecasts(
                symbol,
                rows.stream().mapToLong(Row::time).toArray(),
                rows.stream().mapToDouble(Row::close).toArray(),
                logReturns.array()));
    }

    public List<String> symbols(long job) {
        return jdbi.withHandle(
                handle -> handle.select("select distinct symbol from forecast where job_id = ? order by symbol", job)
                        .mapTo(String.class)
                        .list());
    }
}

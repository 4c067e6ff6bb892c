package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.ModelRef;
import io.barcast.strategy.BacktestStore.StoredTrade;
import io.barcast.training.ModelVersion;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The few rows of a large result that a page shows. Each query reads no more than it returns. */
public final class Excerpts {
    /** {@code position} is the trade's place among all of its backtest's. */
    public record PlacedTrade(int position, StoredTrade trade) {}

    /** A model's name, and the numbers of its newest and its promoted version. */
    public record Family(String name, int newest, @Nullable Integer promoted) {
        /** The promoted version, or the newest if none is. */
        public String present() {
            return new ModelRef(name, requireNonNullElse(promoted, newest)).toString();
        }
    }

    private final Jdbi jdbi;

    public Excerpts(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** One ratio's trades, by symbol and then in time order. Null leaves a filter out. */
    public List<PlacedTrade> trades(long job, double ratio, @Nullable String symbol, @Nullable Long after, int limit) {
        String filters;
        if (symbol != null) {
            filters = "and symbol = :symbol and position > coalesce(:after::bigint, -1)";
        } else {
            filters = after == null
                    ? ""
                    : "and (symbol, position) > ((select symbol from trade where job_id = :job and position = :after), :after)";
        }
        return inIndexOrder(handle -> handle.createQuery("select " + BacktestStore.COLUMNS
                        + ", position from trade where job_id = :job and ratio = :ratio " + filters
                        + " order by symbol, position limit :limit")
                .bind("job", job)
                .bind("ratio", ratio)
                .bind("symbol", symbol)
                .bind("after", after)
                .bind("limit", limit)
                .map((row, unused) -> new PlacedTrade(row.getInt("position"), BacktestStore.trade(row)))
                .list());
    }

    /** The last forecasts that one version made for a job, before a stamp. */
    public Forecasts lastForecasts(long job, ModelVersion model, String symbol, long before, int limit) {
        String made = "model_version_id = " + model.id() + " and time < to_timestamp(" + before + ")";
        return inIndexOrder(handle -> handle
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
                .flatMap(first ->
                        ForecastStore.read(handle, job, symbol, made + " and time >= to_timestamp(" + first + ")"))
                .orElse(Forecasts.none(symbol)));
    }

    /** The names that follow this one. */
    public List<Family> families(String after, int limit) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                with recursive named (name) as (
                    select min(name) from model_version where name > :after
                    union all
                    select (select min(name) from model_version v where v.name > named.name) from named where name is not null)
                select name, (select max(version) from model_version v where v.name = named.name),
                       (select version from model_version where id = (
                           select model_version_id from promotion p where p.name = named.name order by at desc, id desc limit 1))
                from named where name is not null limit :limit
                """)
                .bind("after", after)
                .bind("limit", limit)
                .map((row, unused) -> new Family(row.getString(1), row.getInt(2), row.getObject(3, Integer.class)))
                .list());
    }

    /** Versions are numbered from 1, with no gaps; 0 if the name has none. */
    public int newestVersion(String name) {
        return jdbi.withHandle(
                handle -> handle.select("select coalesce(max(version), 0) from model_version where name = ?", name)
                        .mapTo(Integer.class)
                        .one());
    }

    /** Until it is analyzed, a new job's rows are thought to be few, and would all be read and sorted. */
    private <T> T inIndexOrder(Function<Handle, T> query) {
        return jdbi.inTransaction(handle -> {
            handle.execute("set local enable_sort = off; set local jit = off");
            return query.apply(handle);
        });
    }
}

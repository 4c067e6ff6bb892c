package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.NightlySignal;
import io.barcast.backtest.TradingRules;
import io.barcast.db.Rows;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.ScoringBasis;
import io.barcast.forecast.Target;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.training.ModelStore;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/** The forecasts of models' live records, from the night when they are made until they are settled. */
public final class NightlyStore {
    private static final int MOST_LISTED = Symbols.MAX_LISTED;

    /**
     * A forecast whose outcome or paper trade is still to come.
     *
     * @param model the version that made it
     * @param rules those of its job
     * @param scored whether its outcome is already in
     */
    public record Unsettled(
            String model,
            long time,
            NightlySignal signal,
            float[] forecast,
            ScoringBasis basis,
            TradingRules rules,
            boolean scored,
            NightlyForecast.TradeState tradeState) {}

    /** {@code score} is null for a window that never moved. */
    public record Outcome(
            ModelVersion model,
            String symbol,
            long time,
            double outcome,
            @Nullable ScoreTotals score) {}

    /** {@code exitTime} is a stamp, and {@code earned} a fraction of all capital; both are 0 without a trade. */
    public record Progression(
            String symbol,
            long time,
            NightlyForecast.TradeState state,
            NightlyForecast.@Nullable PaperTrade trade,
            long exitTime,
            double earned) {}

    private final Jdbi jdbi;

    public NightlyStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Within the caller's transaction. A bar that already has a forecast keeps it. */
    public static void add(Handle handle, long job, Collection<ForecastRun> runs, Map<String, NightlySignal> signals) {
        PreparedBatch batch = handle.prepareBatch("""
                insert into nightly_forecast (name, time, symbol, model_version_id, job_id, signal, yardstick, trade_state)
                values (?, to_timestamp(?), ?, ?, ?, ?::json, ?::json, ?) on conflict do nothing
                """);
        runs.forEach(run -> {
            NightlySignal signal = requireNonNull(signals.get(run.forecasts().symbol()));
            ModelVersion model = run.request().model();
            NightlyForecast.TradeState state = signal.signal() == NightlySignal.Side.NONE
                    ? NightlyForecast.TradeState.NONE
                    : NightlyForecast.TradeState.WAITING;
            batch.add(
                    model.ref().name(),
                    run.forecasts().time()[0],
                    signal.symbol(),
                    model.id(),
                    job,
                    Json.write(signal),
                    Json.write(requireNonNull(run.basis())),
                    state.label());
        });
        batch.execute();
    }

    /** By symbol, and then in time order. */
    public Map<String, List<Unsettled>> unsettled(String name) {
        return jdbi.withHandle(handle -> {
            Map<Long, TradingRules> rules = new HashMap<>();
            Function<Long, TradingRules> rulesOfJob = job -> Json.read(
                    handle.select("select resolved -> 'rules' from job where id = ?", job)
                            .mapTo(String.class)
                            .one(),
                    TradingRules.class);
            return handle.select("""
                            select version, date_part('epoch', n.time)::bigint, signal, log_returns, yardstick, n.job_id,
                                   outcome is not null, trade_state
                            from nightly_forecast n join model_version v on v.id = n.model_version_id
                            cross join lateral (select log_returns from forecast f
                                where (f.job_id, f.symbol, f.model_version_id, f.time) = (n.job_id, n.symbol, n.model_version_id, n.time)
                                limit 1) f
                            where n.name = ? and (outcome is null or trade_state in ('waiting', 'open')) order by n.time
                            """, name)
                    .map((row, unused) -> new Unsettled(
                            new ModelRef(name, row.getInt(1)).toString(),
                            row.getLong(2),
                            Json.read(row.getString(3), NightlySignal.class),
                            ForecastStore.floats(row, "log_returns"),
                            Json.read(row.getString(5), ScoringBasis.class),
                            rules.computeIfAbsent(row.getLong(6), rulesOfJob),
                            row.getBoolean(7),
                            Labelled.parse(NightlyForecast.TradeState.class, row.getString(8))))
                    .collect(Collectors.groupingBy(one -> one.signal().symbol(), TreeMap::new, Collectors.toList()));
        });
    }

    /** The stamp of the last bar of the symbol's closed paper trades that were signalled before a time. */
    public long busyUntil(String name, String symbol, long before) {
        return jdbi.withHandle(handle -> handle.select("""
                        select date_part('epoch', exit_time)::bigint from nightly_forecast
                        where name = ? and symbol = ? and time < to_timestamp(?) and trade_state = 'closed'
                        order by time desc limit 1
                        """, name, symbol, before)
                .mapTo(Long.class)
                .findOne()
                .orElse(Long.MIN_VALUE));
    }

    /** Within the caller's transaction. What another job has settled meanwhile is neither changed nor counted again. */
    public static void settle(Handle handle, String name, List<Outcome> outcomes, List<Progression> trades) {
        ModelStore.lock(handle, name);
        PreparedBatch arrivals = handle.prepareBatch(
                "update nightly_forecast set outcome = ? where name = ? and time = to_timestamp(?) and symbol = ? and outcome is null");
        outcomes.forEach(one -> arrivals.add(one.outcome(), name, one.time(), one.symbol()));
        int[] changed = arrivals.execute();
        Map<Map.Entry<Long, LocalDate>, ScoreTotals> byDay = new HashMap<>();
        for (int i = 0; i < changed.length; i++) {
            Outcome one = outcomes.get(i);
            if (changed[i] > 0 && one.score() != null) {
                LocalDate date = one.model().card().clock().lastDateOf(one.time());
                byDay.merge(Map.entry(one.model().id(), date), one.score(), ScoreTotals::plus);
            }
        }
        byDay.forEach((day, totals) -> LiveRecordStore.add(handle, day.getKey(), day.getValue(), totals));
        PreparedBatch steps = handle.prepareBatch("""
                update nightly_forecast set trade_state = ?, trade = ?::json, exit_time = to_timestamp(?), earned = ?
                where name = ? and time = to_timestamp(?) and symbol = ? and trade_state in ('waiting', 'open')
                """);
        trades.forEach(one -> steps.add(
                one.state().label(),
                Json.writeOrNull(one.trade()),
                one.exitTime(),
                one.earned(),
                name,
                one.time(),
                one.symbol()));
        steps.execute();
    }

    /** At most {@code limit}, newest first and then by symbol. Null leaves a filter out. */
    public List<NightlyForecast> list(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit) {
        InvalidInputException.requireBetween("limit", limit, 1, MOST_LISTED);
        DateRange.requireOrdered(from, to);
        // The date of a stamp of regular hours is the same in UTC as at the exchange.
        String filters = (symbol == null ? "" : " and symbol = :symbol")
                + (from == null ? "" : " and time >= to_timestamp(" + Interval.dayStamp(from) + ")")
                + (to == null ? "" : " and time < to_timestamp(" + Interval.dayStamp(to.plusDays(1)) + ")");
        return jdbi.withHandle(handle -> handle.createQuery("""
                        with target as materialized (
                            select id, version, card -> 'settings' ->> 'target' as target from model_version where name = :name)
                        select version, n.job_id, signal, outcome, trade_state, trade, coalesce(target, 'close')
                        from (select * from nightly_forecast where name = :name <filters> order by time desc, symbol limit :limit) n
                        join target on target.id = model_version_id order by time desc, symbol
                        """)
                .define("filters", filters)
                .bind("name", name)
                .bind("symbol", symbol == null ? null : Symbols.normalize(symbol))
                .bind("limit", limit)
                .map((row, unused) -> {
                    NightlySignal signal = Json.read(row.getString(3), NightlySignal.class);
                    Double outcome = row.getObject(4, Double.class);
                    return new NightlyForecast(
                            new ModelRef(name, row.getInt(1)).toString(),
                            row.getLong(2),
                            signal,
                            outcome == null
                                    ? null
                                    : Labelled.parse(Target.class, row.getString(7))
                                            .value(outcome, signal.close()),
                            Labelled.parse(NightlyForecast.TradeState.class, row.getString(5)),
                            Rows.json(row, "trade", NightlyForecast.PaperTrade.class));
                })
                .list());
    }
}

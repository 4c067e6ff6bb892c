package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.Scorer;
import io.barcast.forecast.Scores;
import io.barcast.forecast.ScoringBasis;
import io.barcast.market.BarClock;
import io.barcast.support.Json;
import io.barcast.training.ModelDetails;
import io.barcast.training.ModelStore;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Sums up the live records that {@link NightlyStore} keeps. */
public final class LiveRecordStore {
    private static final int RECENT_DAYS = 20;

    /** The scores of one version's forecasts of one date. */
    private record Scored(int version, LocalDate date, boolean late, ScoreTotals totals) {}

    private final Jdbi jdbi;
    private final ModelStore models;

    public LiveRecordStore(Jdbi jdbi, ModelStore models) {
        this.jdbi = jdbi;
        this.models = models;
    }

    /** The names that have a live record. */
    public List<String> names() {
        return jdbi.withHandle(handle -> handle.select("""
                        select name from (select distinct name from promotion) p
                        where exists (select from nightly_forecast n where n.name = p.name) order by name
                        """).mapTo(String.class).list());
    }

    /** Scores count the versions that forecast what the last scored one does, so a promotion alone changes none. */
    public LiveRecord of(String model) {
        String name = ModelRef.parse(model).name();
        ModelDetails promoted = models.details(name);
        List<Scored> all = scored(name);
        Map<Integer, ModelDetails> versions = new HashMap<>();
        Function<Scored, ModelDetails> maker =
                day -> versions.computeIfAbsent(day.version(), version -> models.details(name + "@" + version));
        Hyperparameters like = (all.isEmpty() ? promoted : maker.apply(all.get(all.size() - 1))).settings();
        List<Double> quantiles = like.quantiles();
        List<Scored> alike = all.stream()
                .filter(day -> maker.apply(day).settings().forecastsLike(like))
                .toList();
        List<Scored> timely = alike.stream().filter(day -> !day.late()).toList();
        List<Scored> late = alike.stream().filter(Scored::late).toList();
        List<LiveRecord.Day> days = days(timely, quantiles);
        List<Scored> recent = timely.stream()
                .filter(day -> !day.date()
                        .isBefore(
                                days.get(Math.max(days.size() - RECENT_DAYS, 0)).date()))
                .toList();
        return jdbi.withHandle(handle -> new LiveRecord(
                promoted.model(),
                count(handle, name, false),
                scores(timely, quantiles),
                scores(recent, quantiles),
                drift(recent, maker),
                paperTrading(handle, name),
                days,
                new LiveRecord.Late(count(handle, name, true), scores(late, quantiles), days(late, quantiles))));
    }

    /** Sums one version's date up again from its outcomes, within a transaction that holds the name's lock. */
    static void rescore(Handle handle, ModelVersion model, LocalDate date) {
        BarClock clock = model.card().clock();
        var scorer = new Scorer(model.card().settings(), model.card().baselines());
        Map<Boolean, ScoreTotals> byLateness = new HashMap<>();
        handle.select("""
                        select late, yardstick, outcome, log_returns from nightly_forecast n
                        cross join lateral (select log_returns from forecast f
                            where (f.job_id, f.symbol, f.model_version_id, f.time) = (n.job_id, n.symbol, n.model_version_id, n.time)
                            limit 1) f
                        where name = ? and model_version_id = ? and time >= to_timestamp(?) and time < to_timestamp(?)
                          and outcome is not null order by time, symbol
                        """, model.ref().name(), model.id(), clock.stampOf(date), clock.endOf(date))
                .reduceResultSet(byLateness, (sums, row, unused) -> {
                    ScoringBasis basis = Json.read(row.getString(2), ScoringBasis.class);
                    if (!basis.isFlat()) {
                        sums.merge(
                                row.getBoolean(1),
                                scorer.score(ForecastStore.floats(row, "log_returns"), row.getDouble(3), basis),
                                ScoreTotals::plus);
                    }
                    return sums;
                });
        handle.execute("delete from nightly_score where model_version_id = ? and date = ?", model.id(), date);
        byLateness.forEach((late, totals) -> handle.execute(
                "insert into nightly_score values (?, ?, ?::json, ?)", model.id(), date, Json.write(totals), late));
    }

    /** Each forecast is held against the validation of the version that made it. */
    private static @Nullable Double drift(List<Scored> recent, Function<Scored, ModelDetails> maker) {
        double excess = 0;
        double baseline = 0;
        for (Scored day : recent) {
            Provenance provenance = maker.apply(day).provenance();
            if (provenance != null) {
                excess += day.totals().model()
                        - provenance.validation().relativeLoss() * day.totals().seasonal();
                baseline += day.totals().seasonal();
            }
        }
        return baseline == 0 ? null : excess / baseline;
    }

    private static @Nullable Scores scores(List<Scored> days, List<Double> quantiles) {
        return days.stream()
                .map(Scored::totals)
                .reduce(ScoreTotals.none(quantiles.size()), ScoreTotals::plus)
                .scores(quantiles, null);
    }

    private static List<LiveRecord.Day> days(List<Scored> scored, List<Double> quantiles) {
        return scored.stream()
                .collect(Collectors.groupingBy(Scored::date, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(day -> {
                    Scores scores = requireNonNull(scores(day.getValue(), quantiles));
                    return new LiveRecord.Day(day.getKey(), scores.windows(), scores.relativeLoss());
                })
                .toList();
    }

    private static long count(Handle handle, String name, boolean late) {
        return handle.select("select count(*) from nightly_forecast where name = ? and late = ?", name, late)
                .mapTo(Long.class)
                .one();
    }

    /** Oldest first. */
    private List<Scored> scored(String name) {
        return jdbi.withHandle(handle -> handle.select("""
                        select version, date, late, totals from nightly_score join model_version on id = model_version_id
                        where name = ? order by date, version
                        """, name)
                .map((row, unused) -> new Scored(
                        row.getInt(1),
                        row.getObject(2, LocalDate.class),
                        row.getBoolean(3),
                        Json.read(row.getString(4), ScoreTotals.class)))
                .list());
    }

    private static LiveRecord.PaperTrading paperTrading(Handle handle, String name) {
        record Row(LocalDate date, int closed, int open, int wins, double earned) {}
        List<Row> rows = handle.select("""
                        select date, count(*) filter (where closed), count(*) filter (where not closed),
                               count(*) filter (where closed and earned > 0), sum(sum(earned)) over (order by date)
                        from (select (exit_time at time zone 'UTC')::date as date, reason != 'open' as closed,
                                     net_return * (signal -> 'bracket' ->> 'weight')::float8 as earned
                              from nightly_forecast n <trades> where name = ? and reason is not null) traded
                        group by date order by date
                        """, name)
                .define("trades", NightlyStore.WITH_TRADES)
                .map((row, unused) -> new Row(
                        row.getObject(1, LocalDate.class),
                        row.getInt(2),
                        row.getInt(3),
                        row.getInt(4),
                        row.getDouble(5)))
                .list();
        int closed = rows.stream().mapToInt(Row::closed).sum();
        return new LiveRecord.PaperTrading(
                closed,
                rows.stream().mapToInt(Row::open).sum(),
                closed == 0 ? null : (double) rows.stream().mapToInt(Row::wins).sum() / closed,
                rows.isEmpty() ? 0 : rows.get(rows.size() - 1).earned(),
                rows.stream()
                        .map(row -> new LiveRecord.Earnings(row.date(), row.earned()))
                        .toList());
    }
}

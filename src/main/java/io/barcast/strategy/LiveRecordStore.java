package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.Scores;
import io.barcast.support.Json;
import io.barcast.training.ModelDetails;
import io.barcast.training.ModelStore;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Sums up the live records that {@link NightlyStore} keeps. */
public final class LiveRecordStore {
    private static final int RECENT_DAYS = 20;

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

    /** Scores count the versions that forecast what the promoted one does. */
    public LiveRecord of(String model) {
        String name = ModelRef.parse(model).name();
        ModelDetails promoted = models.details(name);
        List<Double> quantiles = promoted.settings().quantiles();
        NavigableMap<LocalDate, ScoreTotals> days = days(name, promoted.settings());
        Function<Stream<ScoreTotals>, ScoreTotals> sum =
                all -> all.reduce(ScoreTotals.none(quantiles.size()), ScoreTotals::plus);
        Scores recent = sum.apply(days.descendingMap().values().stream().limit(RECENT_DAYS))
                .scores(quantiles, null);
        Provenance provenance = promoted.provenance();
        return jdbi.withHandle(handle -> new LiveRecord(
                promoted.model(),
                handle.select("select count(*) from nightly_forecast where name = ?", name)
                        .mapTo(Long.class)
                        .one(),
                sum.apply(days.values().stream()).scores(quantiles, null),
                recent,
                recent == null || provenance == null
                        ? null
                        : recent.relativeLoss() - provenance.validation().relativeLoss(),
                paperTrading(handle, name),
                days.entrySet().stream()
                        .map(day -> new LiveRecord.Day(
                                day.getKey(),
                                day.getValue().count(),
                                requireNonNull(day.getValue().scores(quantiles, null))
                                        .relativeLoss()))
                        .toList()));
    }

    /** Within a transaction that holds the name's lock. */
    static void add(Handle handle, long version, LocalDate date, ScoreTotals more) {
        ScoreTotals totals = handle.select(
                        "delete from nightly_score where model_version_id = ? and date = ? returning totals",
                        version,
                        date)
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, ScoreTotals.class).plus(more))
                .orElse(more);
        handle.execute("insert into nightly_score values (?, ?, ?::json)", version, date, Json.write(totals));
    }

    private NavigableMap<LocalDate, ScoreTotals> days(String name, Hyperparameters like) {
        record Row(int version, LocalDate date, ScoreTotals totals) {}
        List<Row> rows = jdbi.withHandle(handle -> handle.select(
                        "select version, date, totals from nightly_score join model_version on id = model_version_id where name = ?",
                        name)
                .map((row, unused) -> new Row(
                        row.getInt(1),
                        row.getObject(2, LocalDate.class),
                        Json.read(row.getString(3), ScoreTotals.class)))
                .list());
        Map<Integer, Boolean> alike = new HashMap<>();
        return rows.stream()
                .filter(row -> alike.computeIfAbsent(
                        row.version(),
                        version -> models.get(name + "@" + version)
                                .card()
                                .settings()
                                .forecastsLike(like)))
                .collect(Collectors.toMap(Row::date, Row::totals, ScoreTotals::plus, TreeMap::new));
    }

    private static LiveRecord.PaperTrading paperTrading(Handle handle, String name) {
        record Row(LocalDate date, int closed, int open, int wins, double earned) {}
        List<Row> rows = handle.select("""
                        select (exit_time at time zone 'UTC')::date, count(*) filter (where trade_state = 'closed'),
                               count(*) filter (where trade_state = 'open'),
                               count(*) filter (where trade_state = 'closed' and earned > 0), sum(sum(earned)) over (order by (exit_time at time zone 'UTC')::date)
                        from nightly_forecast where name = ? and trade_state in ('open', 'closed') group by 1 order by 1
                        """, name)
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

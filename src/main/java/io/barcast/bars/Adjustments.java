package io.barcast.bars;

import io.barcast.db.CopyReader;
import io.barcast.db.CopyWriter;
import io.barcast.market.Adjustment;
import io.barcast.market.Bars;
import io.barcast.market.CorporateAction;
import io.barcast.market.Factors;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The SQL for splits, dividends and factors. */
final class Adjustments {
    private Adjustments() {}

    /** Bars of a loaded series, as models and backtests see them. */
    static Bars apply(Handle handle, StoredSeries.Loaded series, Bars bars) {
        if (bars.size() == 0) {
            return bars;
        }
        List<Adjustment.Crossing> crossings = new ArrayList<>();
        for (CorporateAction action : actions(handle, bars.symbol(), bars.date(0))) {
            crossing(handle, series, action).ifPresent(crossings::add);
        }
        long included = crossings.isEmpty()
                ? 0
                : handle.select(
                                "select extract(epoch from dividends_included_to)::bigint from series where id = ?",
                                series.id())
                        .mapTo(Long.class)
                        .findOne()
                        .orElse(Long.MIN_VALUE);
        return Adjustment.apply(bars, factors(handle, series.id(), bars.time()[0]), crossings, included);
    }

    /** Those after a date, oldest first. */
    static List<CorporateAction> actions(Handle handle, String symbol, LocalDate after) {
        return handle.select(
                        "select date, kind, value from corporate_action where symbol = ? and date > ?::date order by date, kind desc",
                        symbol,
                        after.toString())
                .map((row, unused) -> new CorporateAction(
                        symbol,
                        row.getObject(1, LocalDate.class),
                        Labelled.parse(CorporateAction.Kind.class, row.getString(2)),
                        row.getDouble(3)))
                .list();
    }

    /** Newer values replace stored ones, and one that says that nothing happened removes it. */
    static void save(Handle handle, List<CorporateAction> actions) {
        try (PreparedBatch remove = handle.prepareBatch(
                        "delete from corporate_action where symbol = ? and date = ?::date and kind = ?");
                PreparedBatch put = handle.prepareBatch("""
                        insert into corporate_action (symbol, date, kind, value) values (?, ?::date, ?, ?)
                        on conflict (symbol, date, kind) do update set value = excluded.value
                        """)) {
            for (CorporateAction action : actions) {
                if (action.isNothing()) {
                    remove.add(
                            action.symbol(),
                            action.date().toString(),
                            action.kind().label());
                } else {
                    put.add(
                            action.symbol(),
                            action.date().toString(),
                            action.kind().label(),
                            action.value());
                }
            }
            remove.execute();
            put.execute();
        }
    }

    /** The steps that hold from a stamp on. */
    static Factors factors(Handle handle, int series, long from) {
        NavigableMap<Long, Double> steps = new TreeMap<>();
        CopyReader.forEach(handle, Text.format("""
                        select time, value from price_factor where series_id = %1$d and time >= coalesce(
                            (select max(time) from price_factor where series_id = %1$d and time <= to_timestamp(%2$d)), '-infinity')
                        """, series, from), row -> steps.put(row.timestamp(), row.number()));
        return new Factors(steps);
    }

    /** Writes only the steps that differ. */
    static void replace(Handle handle, int series, Factors stored, Factors factors) {
        List<Long> gone = stored.steps().entrySet().stream()
                .filter(step -> !factors.steps().entrySet().contains(step))
                .map(Map.Entry::getKey)
                .toList();
        handle.createUpdate(
                        "delete from price_factor where series_id = :series and time in (select to_timestamp(unnest(:gone)))")
                .bind("series", series)
                .bindArray("gone", Long.class, gone)
                .execute();
        CopyWriter.into(
                handle,
                "price_factor (series_id, time, value)",
                rows -> factors.steps().entrySet().stream()
                        .filter(step -> !stored.steps().entrySet().contains(step))
                        .forEach(step -> rows.row()
                                .integer(series)
                                .timestamp(step.getKey())
                                .number(step.getValue())));
    }

    /** Nothing unless the series has bars on both sides of the ex-date. */
    private static Optional<Adjustment.Crossing> crossing(
            Handle handle, StoredSeries.Loaded series, CorporateAction action) {
        long stamp = series.clock().stampOf(action.date());
        if (stamp <= series.first() || stamp > series.last()) {
            return Optional.empty();
        }
        // The week that holds an ex-date opens before it, so only its close is sure to be after it.
        String after = series.interval() == Interval.WEEK ? "close" : "open";
        String side =
                "(select extract(epoch from time)::bigint, %s from bar where series_id = :series and time %s :stamp order by time %s limit 1)";
        return handle.createQuery("select * from " + side.formatted("close", "<", "desc") + " b, "
                        + side.formatted(after, ">=", "asc") + " a")
                .bind("series", series.id())
                .bindByType("stamp", Instant.ofEpochSecond(stamp).atOffset(ZoneOffset.UTC), OffsetDateTime.class)
                .map((row, unused) -> new Adjustment.Crossing(
                        action, row.getLong(1), row.getDouble(2), row.getLong(3), row.getDouble(4)))
                .findOne();
    }
}

package io.barcast.bars;

import io.barcast.db.CopyReader;
import io.barcast.db.CopyWriter;
import io.barcast.market.ActionEffect;
import io.barcast.market.ActionEvidence;
import io.barcast.market.Adjustment;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.market.Factors;
import io.barcast.market.Interval;
import io.barcast.market.RecordedAction;
import io.barcast.market.Spans;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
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
        // A split's jump may lie some days after its date, and it may be listed twice.
        LocalDate from = bars.date(0).minusDays(2 * ActionEvidence.NEAR_DAYS);
        Factors factors = factorsFrom(handle, series, from);
        return Adjustment.apply(bars, factors, effects(handle, bars.symbol(), series, from, factors));
    }

    /** What each action from a date on does to a loaded series, newest first. */
    static List<ActionEffect> effects(Handle handle, String symbol, StoredSeries.Loaded series, LocalDate from) {
        return effects(handle, symbol, series, from, factorsFrom(handle, series, from));
    }

    /** Oldest first. */
    static List<RecordedAction> actions(Handle handle, String symbol) {
        return handle.select(
                        "select date, kind, value, checked from corporate_action where symbol = ? order by date, kind desc",
                        symbol)
                .map((row, unused) -> new RecordedAction(
                        new CorporateAction(
                                symbol,
                                row.getObject(1, LocalDate.class),
                                Labelled.parse(CorporateAction.Kind.class, row.getString(2)),
                                row.getDouble(3)),
                        row.getBoolean(4)))
                .list();
    }

    static List<CorporateAction> actionsAfter(Handle handle, String symbol, LocalDate date) {
        return actions(handle, symbol).stream()
                .map(RecordedAction::action)
                .filter(action -> action.date().isAfter(date))
                .toList();
    }

    static List<String> symbolsWithActions(Handle handle, Collection<String> among) {
        return handle.createQuery(
                        "select distinct symbol from corporate_action where symbol = any(:among) order by symbol")
                .bindArray("among", String.class, among)
                .mapTo(String.class)
                .list();
    }

    /** Those that have an action within their own dates. */
    static List<String> symbolsWithActionsIn(Handle handle, Map<String, DateRange> dates) {
        List<Map.Entry<String, DateRange>> all = List.copyOf(dates.entrySet());
        return handle.createQuery("""
                        select symbol from unnest(:symbols, :starts::date[], :ends::date[]) given (symbol, start, finish)
                        where exists (select from corporate_action where symbol = given.symbol and date between start and finish)
                        """)
                .bindArray(
                        "symbols",
                        String.class,
                        all.stream().map(Map.Entry::getKey).toList())
                .bindArray(
                        "starts",
                        String.class,
                        all.stream()
                                .map(one -> one.getValue().from().toString())
                                .toList())
                .bindArray(
                        "ends",
                        String.class,
                        all.stream().map(one -> one.getValue().to().toString()).toList())
                .mapTo(String.class)
                .list();
    }

    static void writeActions(Handle handle, String symbol, List<RecordedAction> all) {
        handle.execute("delete from corporate_action where symbol = ?", symbol);
        try (PreparedBatch put = handle.prepareBatch(
                "insert into corporate_action (symbol, date, kind, value, checked) values (?, ?::date, ?, ?, ?)")) {
            for (RecordedAction recorded : all) {
                CorporateAction action = recorded.action();
                put.add(symbol, action.date().toString(), action.kind().label(), action.value(), recorded.checked());
            }
            put.execute();
        }
    }

    static Factors factors(Handle handle, int series) {
        return factors(handle, series, "");
    }

    static void writeFactors(Handle handle, int series, long[] removed, Factors put) {
        if (removed.length == 0 && put.steps().isEmpty()) {
            return;
        }
        handle.createUpdate(
                        "delete from price_factor where series_id = :series and time in (select to_timestamp(unnest(:removed || :put)))")
                .bind("series", series)
                .bind("removed", removed)
                .bindArray("put", Long.class, put.steps().keySet())
                .execute();
        CopyWriter.into(
                handle,
                "price_factor (series_id, time, value)",
                rows -> put.steps()
                        .forEach((time, value) ->
                                rows.row().integer(series).timestamp(time).number(value)));
    }

    static Spans allowedFor(Handle handle, int series) {
        return new Spans(handle.select("select unnest(allowed_for) from series where id = ?", series)
                .mapTo(Long.class)
                .list());
    }

    private static List<ActionEffect> effects(
            Handle handle, String symbol, StoredSeries.Loaded series, LocalDate from, Factors factors) {
        List<RecordedAction> actions = actions(handle, symbol).stream()
                .filter(recorded -> !recorded.action().date().isBefore(from))
                .toList();
        if (actions.isEmpty()) {
            return List.of();
        }
        BarClock clock = series.clock();
        int barsPerDay = Math.max(1, Interval.DAY.seconds() / clock.interval().seconds());
        List<Bars> near = BarRows.near(
                handle,
                symbol,
                series,
                actions.stream()
                        .map(RecordedAction::action)
                        .map(action -> new BarRows.Reach(
                                clock.stampOf(action.date()),
                                ActionEvidence.NEAR_BARS
                                        * (action.kind() == CorporateAction.Kind.SPLIT ? barsPerDay : 1)))
                        .toList());
        return ActionEvidence.effects(
                IntStream.range(0, actions.size())
                        .mapToObj(i -> new ActionEvidence.Crossing(actions.get(i), near.get(i)))
                        .toList(),
                factors,
                allowedFor(handle, series.id()));
    }

    /** The steps that hold for the bars from a date on, and for those that the evidence for an action reaches back to. */
    private static Factors factorsFrom(Handle handle, StoredSeries.Loaded series, LocalDate date) {
        return factors(
                handle,
                series.id(),
                Text.format(
                        """
                 and time >= coalesce(
                    (select time from price_factor where series_id = %d and time < to_timestamp(%d) order by time desc offset %d limit 1),
                    '-infinity')
                """,
                        series.id(),
                        series.clock().stampOf(date.minusDays(2 * ActionEvidence.NEAR_DAYS)),
                        ActionEvidence.NEAR_BARS));
    }

    private static Factors factors(Handle handle, int series, String condition) {
        NavigableMap<Long, Double> steps = new TreeMap<>();
        CopyReader.forEach(
                handle,
                "select time, value from price_factor where series_id = " + series + " " + condition,
                row -> steps.put(row.timestamp(), row.number()));
        return new Factors(steps);
    }
}

package io.barcast.bars;

import static java.util.Objects.requireNonNull;

import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Finding;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** The SQL for findings. Stamps run from {@code from} to {@code to}, both included. */
record FindingRows(Handle handle) {
    private static final List<String> GRAVEST_FIRST = Labelled.labels(FindingKind.class);

    private static final Map<String, FindingKind> BY_LABEL =
            Arrays.stream(FindingKind.values()).collect(Collectors.toMap(FindingKind::label, kind -> kind));

    /** Those whose bars or ticks are skipped. */
    List<Finding> skipped(int series, long from, long to) {
        return handle.select(
                        "select * from finding where series_id = ? and time between ? and ? and kind in (?, ?)",
                        series,
                        from,
                        to,
                        FindingKind.BAD_BAR.label(),
                        FindingKind.BAD_TICK.label())
                .map((row, unused) -> finding(row))
                .list();
    }

    /** Makes these the findings of some kinds in a stretch. Returns whether any was added or removed. */
    boolean replace(int series, Set<FindingKind> kinds, long from, long to, List<Finding> found) {
        return handle.createQuery("""
                        with found as (select * from unnest(:times, :kinds, :factors, :texts) found (time, kind, factor, text)),
                        gone as (
                            delete from finding
                            where series_id = :series and time between :from and :to and kind = any(:scope)
                              and not exists (select from found where found.time = finding.time and found.kind = finding.kind)
                            returning 1),
                        put as (
                            insert into finding (series_id, time, kind, factor, text) select :series, * from found
                            on conflict (series_id, time, kind) do update set factor = excluded.factor, text = excluded.text
                            returning fresh)
                        select exists (select from gone) or exists (select from put where fresh)
                        """)
                .bind("series", series)
                .bind("from", from)
                .bind("to", to)
                .bindArray("scope", String.class, labels(kinds.stream()))
                .bind("times", found.stream().mapToLong(Finding::time).toArray())
                .bindArray("kinds", String.class, labels(found.stream().map(Finding::kind)))
                .bind("factors", found.stream().mapToDouble(Finding::factor).toArray())
                .bindArray(
                        "texts", String.class, found.stream().map(Finding::text).toList())
                .mapTo(Boolean.class)
                .one();
    }

    /** Marks the jumps at these stamps as explained, and all others as not. Returns whether that changed any. */
    boolean explain(int series, long[] stamps) {
        return handle.createUpdate("""
                        update finding set explained = not explained, fresh = true
                        where series_id = :series and kind in (:split, :move) and explained <> (time = any(:stamps))
                        """)
                        .bind("series", series)
                        .bind("split", FindingKind.POSSIBLE_SPLIT.label())
                        .bind("move", FindingKind.LARGE_MOVE.label())
                        .bind("stamps", stamps)
                        .execute()
                > 0;
    }

    void recount(Collection<Integer> series) {
        for (String sql : List.of("delete from finding_count where series_id = any(:series)", """
                insert into finding_count select series_id, kind, count(*) from finding
                where series_id = any(:series) and not explained group by series_id, kind
                """)) {
            handle.createUpdate(sql).bindArray("series", Integer.class, series).execute();
        }
    }

    /** The findings that this transaction has added, which are then no longer new. */
    Findings takeFresh(int most) {
        Findings fresh = gravest("fresh", query -> {}, most);
        handle.execute("update finding set fresh = false where fresh");
        return fresh;
    }

    /** Of some kinds, in the loaded bars that a read of these series and dates would reach. */
    Findings within(Map<StoredSeries, DateRange> read, Set<FindingKind> kinds, int most) {
        List<Integer> ids = new ArrayList<>();
        List<Long> starts = new ArrayList<>();
        List<Long> ends = new ArrayList<>();
        read.forEach((series, dates) -> Stream.of(series.loaded(), series.extension())
                .filter(Objects::nonNull)
                .forEach(loaded -> {
                    long start = loaded.clock().startOf(dates.from());
                    ids.add(loaded.id());
                    starts.add(
                            loaded.equals(series.loaded())
                                    ? start
                                    : Math.max(start, series.loaded().closes()));
                    ends.add(loaded.clock().endOf(dates.to()));
                }));
        return gravest(
                """
                kind = any(:kinds) and exists (
                    select from unnest(:ids, :starts, :ends) read (id, start, until)
                    where read.id = series_id and time >= start and time < until)
                and series_id = any(:ids)
                """,
                query -> query.bindArray("kinds", String.class, labels(kinds.stream()))
                        .bindArray("ids", Integer.class, ids)
                        .bindArray("starts", Long.class, starts)
                        .bindArray("ends", Long.class, ends),
                most);
    }

    /** By the id of each series that has any, gravest first. */
    Map<Integer, List<SeriesHealth.FindingCount>> counts() {
        Map<Integer, List<SeriesHealth.FindingCount>> counts = new HashMap<>();
        handle.select("select series_id, kind, count from finding_count")
                .map((row, unused) ->
                        Map.entry(row.getInt(1), new SeriesHealth.FindingCount(kind(row.getString(2)), row.getInt(3))))
                .forEach(row -> counts.computeIfAbsent(row.getKey(), unused -> new ArrayList<>())
                        .add(row.getValue()));
        counts.values().forEach(own -> own.sort(Comparator.comparing(SeriesHealth.FindingCount::kind)));
        return counts;
    }

    /** Where there are too many, each series' newest of each kind come first, so that one cannot crowd out the others. */
    private Findings gravest(String condition, Consumer<Query> bind, int most) {
        Function<String, ExchangeCalendar> calendars = CalendarStore.byName(handle);
        Query query = handle.createQuery("""
                        select * from (
                            select symbol, interval, calendar, finding.*, count(*) over () as total,
                                   row_number() over (partition by series_id, kind order by time desc) as place
                            from finding join series on series.id = series_id where not explained and <condition>
                            order by place, array_position(:order, kind), time desc, symbol, interval limit :most) chosen
                        order by array_position(:order, kind), time desc, symbol, interval
                        """.replace("<condition>", condition))
                .bindArray("order", String.class, GRAVEST_FIRST)
                .bind("most", most);
        bind.accept(query);
        List<Map.Entry<Long, SymbolFinding>> rows = query.map((row, unused) -> {
                    Interval interval = Labelled.parse(Interval.class, row.getString("interval"));
                    BarClock clock = calendars.apply(row.getString("calendar")).clock(interval);
                    return Map.entry(
                            row.getLong("total"), SymbolFinding.of(row.getString("symbol"), clock, finding(row)));
                })
                .list();
        return rows.isEmpty()
                ? Findings.NONE
                : new Findings(
                        rows.get(0).getKey(),
                        rows.stream().map(Map.Entry::getValue).toList());
    }

    private static Finding finding(ResultSet row) throws SQLException {
        return new Finding(
                kind(row.getString("kind")), row.getLong("time"), row.getDouble("factor"), row.getString("text"));
    }

    private static FindingKind kind(String label) {
        return requireNonNull(BY_LABEL.get(label));
    }

    private static List<String> labels(Stream<FindingKind> kinds) {
        return kinds.map(FindingKind::label).toList();
    }
}

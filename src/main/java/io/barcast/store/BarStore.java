package io.barcast.store;

import io.barcast.db.CopyReader;
import io.barcast.feature.Features;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.model.Hyperparameters;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** Reads stored bars, one symbol at a time. */
public final class BarStore {
    private static final String SERIES = """
            select id, symbol, interval, extract(epoch from first_time)::bigint as first,
                   extract(epoch from last_time)::bigint as last, bars, generated
            from series
            """;

    private final Jdbi jdbi;

    public BarStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    public List<StoredSeries> all() {
        return jdbi.withHandle(handle -> handle.select(SERIES + "order by symbol, interval")
                .map(BarStore::series)
                .list());
    }

    /** By symbol. */
    public SortedMap<String, StoredSeries> at(Interval interval) {
        SortedMap<String, StoredSeries> found = new TreeMap<>();
        jdbi.useHandle(handle -> handle.select(SERIES + "where interval = ?", interval.label())
                .map(BarStore::series)
                .forEach(series -> found.put(series.symbol(), series)));
        return found;
    }

    /** The symbol's series at this interval, or its only one if none is named. */
    public StoredSeries find(String symbol, @Nullable Interval interval) {
        String name = Symbols.normalize(symbol);
        List<StoredSeries> stored =
                jdbi.withHandle(handle -> handle.select(SERIES + "where symbol = ? order by interval", name)
                        .map(BarStore::series)
                        .list());
        if (stored.isEmpty()) {
            throw new NotFoundException("no bars are stored for " + name);
        }
        String available = name + " is stored at "
                + Text.some(
                        stored.stream().map(series -> series.interval().label()).toList());
        InvalidInputException.require(interval != null || stored.size() == 1, "interval", "is required: " + available);
        return stored.stream()
                .filter(series -> interval == null || series.interval() == interval)
                .findFirst()
                .orElseThrow(() -> new NotFoundException("no such bars are stored: " + available));
    }

    public Bars load(StoredSeries series, DateRange range) {
        Interval interval = series.interval();
        return jdbi.withHandle(handle -> load(
                handle,
                series.id(),
                series.symbol(),
                interval,
                interval.startOf(range.from()),
                interval.endOf(range.to())));
    }

    /**
     * The bars that a model reads to forecast in this range: those in it, and enough earlier ones for a full context of
     * settled indicators, or all earlier ones if it scales by symbol.
     */
    public Bars loadFor(StoredSeries series, DateRange range, Hyperparameters settings, boolean wholeHistory) {
        int needed = settings.leastHistory() + Features.SETTLING_BARS;
        // Extended hours are dropped after loading, so a first guess can fall short.
        for (long lead = needed; ; lead *= 4) {
            LocalDate start = wholeHistory ? series.from() : dateBefore(series, range.from(), lead);
            Bars stored = load(series, new DateRange(start.isAfter(range.to()) ? range.to() : start, range.to()));
            Bars bars = settings.regularHours() ? ExchangeCalendar.regularHours(stored) : stored;
            if (!start.isAfter(series.from())
                    || bars.countBefore(series.interval().startOf(range.from())) >= needed) {
                return bars;
            }
        }
    }

    /** Whether at least this many bars lie in these dates. It reads no more than that many. */
    public boolean hasAtLeast(StoredSeries series, LocalDate from, LocalDate to, int bars) {
        return bars == 0
                || timeAt(
                                series,
                                series.interval().startOf(from),
                                series.interval().endOf(to),
                                "asc",
                                bars)
                        .isPresent();
    }

    /** The date of the bar that lies this many after a stamp, or of the last bar if there are fewer. */
    public LocalDate dateAfter(StoredSeries series, long stamp, int bars) {
        return timeAt(series, stamp + 1, series.interval().endOf(series.to()), "asc", bars)
                .map(series.interval()::dateOf)
                .orElse(series.to());
    }

    private LocalDate dateBefore(StoredSeries series, LocalDate date, long bars) {
        return timeAt(
                        series,
                        series.interval().startOf(series.from()),
                        series.interval().startOf(date),
                        "desc",
                        bars)
                .map(series.interval()::dateOf)
                .orElse(series.from());
    }

    private Optional<Long> timeAt(StoredSeries series, long from, long until, String direction, long nth) {
        return jdbi.withHandle(
                handle -> handle.select("select extract(epoch from time)::bigint" + between(series.id(), from, until)
                                + " order by time " + direction + " limit 1 offset " + (nth - 1))
                        .mapTo(Long.class)
                        .findOne());
    }

    static Bars load(Handle handle, int series, String symbol, Interval interval, long from, long until) {
        var bars = new BarsBuilder();
        CopyReader.forEach(
                handle,
                "select time, open, high, low, close, volume" + between(series, from, until) + " order by time",
                row -> bars.add(row.timestamp(), row.number(), row.number(), row.number(), row.number(), row.number()));
        return bars.build(symbol, interval);
    }

    private static String between(int series, long from, long until) {
        return " from bar where series_id = " + series + " and time >= to_timestamp(" + from
                + ") and time < to_timestamp(" + until + ")";
    }

    private static StoredSeries series(ResultSet row, StatementContext unused) throws SQLException {
        Interval interval = Labelled.parse(Interval.class, row.getString("interval"));
        return new StoredSeries(
                row.getInt("id"),
                row.getString("symbol"),
                interval,
                interval.dateOf(row.getLong("first")),
                interval.dateOf(row.getLong("last")),
                row.getLong("bars"),
                row.getBoolean("generated"));
    }
}

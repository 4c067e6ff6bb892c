package io.barcast.bars;

import static java.util.Objects.requireNonNullElse;

import io.barcast.feature.Features;
import io.barcast.forecast.Hyperparameters;
import io.barcast.market.ActionEffect;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.NotFoundException;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

/**
 * Reads stored bars, one symbol at a time. A symbol with no loaded bars at an interval, or with shorter ones that run on
 * past them, gets them by resampling as it is read. So resampled bars are never stored or stale.
 */
public final class BarStore {
    /** How many series are worth reading at once. A database takes longer to send bars than they take to prepare. */
    public static final int READERS = Math.min(Runtime.getRuntime().availableProcessors(), 4);

    private static final String SERIES = """
            select id, symbol, interval, extract(epoch from first_time)::bigint as first,
                   extract(epoch from last_time)::bigint as last, bars, generated, calendar
            from series
            """;

    private final Jdbi jdbi;

    public BarStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    public CalendarStore calendars() {
        return new CalendarStore(jdbi);
    }

    /** The loaded series. */
    public List<StoredSeries> all() {
        return jdbi.withHandle(handle -> handle.select(SERIES + "order by symbol, interval")
                .map(mapper(handle))
                .list());
    }

    /** Loaded and resampled series, by symbol. */
    public SortedMap<String, StoredSeries> at(Interval interval) {
        SortedMap<String, StoredSeries> found = new TreeMap<>();
        all().stream()
                .collect(Collectors.groupingBy(StoredSeries::symbol))
                .forEach((symbol, loaded) ->
                        StoredSeries.best(loaded, interval).ifPresent(series -> found.put(symbol, series)));
        return found;
    }

    /** The symbol's series at this interval, or its only loaded one if none is named. */
    public StoredSeries find(String symbol, @Nullable Interval interval) {
        String name = Symbols.normalize(symbol);
        List<StoredSeries> stored = jdbi.withHandle(handle -> loaded(handle, name));
        if (stored.isEmpty()) {
            throw new NotFoundException("no bars are stored for " + name
                    + Suggestions.didYouMean(
                            name, all().stream().map(StoredSeries::symbol).toList()));
        }
        String available = name + " is stored at "
                + Text.some(
                        stored.stream().map(series -> series.interval().label()).toList());
        InvalidInputException.require(interval != null || stored.size() == 1, "interval", "is required: " + available);
        return StoredSeries.best(
                        stored, requireNonNullElse(interval, stored.get(0).interval()))
                .orElseThrow(() -> new NotFoundException(
                        "no such bars are stored, and no whole one can be resampled: " + available));
    }

    /** Bars as models and backtests see them: adjusted, and without what is known to be bad. */
    public Bars load(StoredSeries series, DateRange range) {
        return read(series, range, SeriesReader.Prices.USABLE);
    }

    /** Every stored bar, adjusted for splits and dividends. */
    public Bars loadAdjusted(StoredSeries series, DateRange range) {
        return read(series, range, SeriesReader.Prices.ADJUSTED);
    }

    /** Bars with the prices that were loaded. */
    public Bars loadUnadjusted(StoredSeries series, DateRange range) {
        return read(series, range, SeriesReader.Prices.LOADED);
    }

    /**
     * The bars behind a model's forecasts in this range: those that end in it, and enough earlier ones for a full
     * context of settled indicators, or all earlier ones if it scales by symbol. They are real bars, which may be
     * traded; the model reads them through {@link Hyperparameters#dataset}.
     */
    public Bars loadFor(StoredSeries series, DateRange range, Hyperparameters settings, boolean wholeHistory) {
        BarClock clock = series.clock();
        int needed = settings.leastHistory() + Features.SETTLING_BARS;
        // Some bars are dropped after loading, so a first guess can fall short.
        for (long lead = needed; ; lead *= 4) {
            LocalDate start = wholeHistory ? series.from() : dateBefore(series, range.from(), lead);
            Bars stored = load(series, new DateRange(start.isAfter(range.to()) ? range.to() : start, range.to()));
            Bars bars = settings.regularHours() ? stored.regularHours() : stored;
            if (!start.isAfter(series.from())
                    || settings.dataset().apply(bars).countBefore(clock.startOf(range.from())) >= needed) {
                // A week that runs past the range would show the model its future.
                return series.interval() == Interval.WEEK
                        ? bars.filter(i -> !clock.lastDateOf(bars.time()[i]).isAfter(range.to()))
                        : bars;
            }
        }
    }

    /** Whether these dates have bars, and all of them are known to be bad. It reads none unless some are. */
    public boolean hasOnlyBad(StoredSeries series, DateRange range) {
        Findings bad = jdbi.withHandle(
                handle -> new FindingRows(handle).within(Map.of(series, range), Set.of(FindingKind.BAD_BAR), 1));
        return bad.count() > 0 && load(series, range).size() == 0;
    }

    /** Whether at least this many bars lie in these dates. It reads little more than that many. */
    public boolean hasAtLeast(StoredSeries series, LocalDate from, LocalDate to, int bars) {
        return bars == 0
                || nth(series, series.clock().startOf(from), series.clock().endOf(to), false, bars)
                        .isPresent();
    }

    /** The date on which the bar ends that lies this many after a stamp, or the last bar if there are fewer. */
    public LocalDate dateAfter(StoredSeries series, long stamp, int bars) {
        return nth(series, stamp + 1, series.clock().endOf(series.to()), false, bars)
                .map(series.clock()::lastDateOf)
                .orElse(series.to());
    }

    /** A symbol's splits and dividends, oldest first. */
    public List<CorporateAction> actions(String symbol) {
        return jdbi.withHandle(handle -> Adjustments.actionsAfter(handle, Symbols.normalize(symbol), LocalDate.MIN));
    }

    /** What each of a symbol's splits and dividends does to the loaded bars behind a series, newest first. */
    public List<ActionEffect> effects(StoredSeries series) {
        return jdbi.inTransaction(
                TransactionIsolationLevel.REPEATABLE_READ,
                handle -> Adjustments.effects(handle, series.symbol(), series.loaded(), LocalDate.of(1, 1, 1)));
    }

    public StoredHealth health() {
        return new StoredHealth(jdbi);
    }

    public Loads loads() {
        return new Loads(jdbi);
    }

    static List<StoredSeries> loaded(Handle handle, String symbol) {
        return handle.select(SERIES + "where symbol = ? order by interval", symbol)
                .map(mapper(handle))
                .list();
    }

    private Bars read(StoredSeries series, DateRange range, SeriesReader.Prices prices) {
        // One snapshot, so that a load which commits meanwhile cannot pair old prices with new factors.
        return jdbi.inTransaction(
                TransactionIsolationLevel.REPEATABLE_READ,
                handle -> new SeriesReader(handle, series, prices).read(range));
    }

    /** The date of the bar that lies this many before a date, or of the first bar if there are fewer. */
    LocalDate dateBefore(StoredSeries series, LocalDate date, long bars) {
        return nth(series, series.clock().startOf(series.from()), series.clock().startOf(date), true, bars)
                .map(series.clock()::dateOf)
                .orElse(series.from());
    }

    private Optional<Long> nth(StoredSeries series, long from, long until, boolean fromEnd, long nth) {
        if (!series.resampled()
                && (series.extension() == null || until <= series.loaded().last() + 1)) {
            return jdbi.withHandle(handle -> BarRows.nth(handle, series.loaded().id(), from, until, fromEnd, nth));
        }
        if (from >= until) {
            return Optional.empty();
        }
        BarClock clock = series.clock();
        for (long reach = 2 * nth * series.interval().seconds(); ; reach *= 4) {
            long start = fromEnd ? Math.max(from, until - reach) : from;
            long end = fromEnd ? until : Math.min(until, from + reach);
            Bars bars = loadUnadjusted(series, new DateRange(clock.dateOf(start), clock.dateOf(end - 1)));
            int first = bars.countBefore(start);
            int last = bars.countBefore(end);
            if (last - first >= nth) {
                return Optional.of(bars.time()[(int) (fromEnd ? last - nth : first + nth - 1)]);
            }
            if (reach >= until - from) {
                return Optional.empty();
            }
        }
    }

    private static RowMapper<StoredSeries> mapper(Handle handle) {
        Function<String, ExchangeCalendar> calendars = CalendarStore.byName(handle);
        return (row, unused) -> {
            BarClock clock = calendars
                    .apply(row.getString("calendar"))
                    .clock(Labelled.parse(Interval.class, row.getString("interval")));
            var loaded = new StoredSeries.Loaded(row.getInt("id"), clock, row.getLong("first"), row.getLong("last"));
            return StoredSeries.of(row.getString("symbol"), row.getLong("bars"), row.getBoolean("generated"), loaded);
        };
    }
}

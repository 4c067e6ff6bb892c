package io.barcast.bars;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.market.ActionEffect;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.support.Download;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The bars and universes of a database. */
public final class StoredMarket implements MarketService {
    private final BarStore bars;
    private final UniverseStore universes;

    public StoredMarket(Jdbi jdbi) {
        bars = new BarStore(jdbi);
        universes = new UniverseStore(jdbi);
    }

    @Override
    public List<StoredSeries> series() {
        return bars.all();
    }

    @Override
    public Download bars(
            String symbol,
            @Nullable Interval interval,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            boolean adjusted) {
        return new BarExports(bars).bars(symbol, interval, from, to, adjusted);
    }

    @Override
    public Load deleteBars(String symbol, @Nullable Interval interval) {
        return bars.loads().delete(bars.find(symbol, interval));
    }

    @Override
    public List<Load> loads(@Nullable String symbol, @Nullable Long before, long limit) {
        return bars.loads().list(symbol, before, limit);
    }

    @Override
    public Load load(long id) {
        return bars.loads().get(id);
    }

    @Override
    public Undone undo(long load, boolean replace) {
        return bars.loads().undo(load, replace);
    }

    @Override
    public Download features(String symbol, Preset preset) {
        return new BarExports(bars).features(symbol, preset);
    }

    @Override
    public List<CorporateAction> actions(String symbol) {
        return bars.actions(symbol);
    }

    @Override
    public CoverageReport.Result coverage(
            List<String> symbols, @Nullable String universe, @Nullable Interval interval) {
        return new CoverageReport(bars, universes).of(symbols, universe, interval);
    }

    @Override
    public StoredHealth health() {
        return bars.health();
    }

    @Override
    public CalendarService calendars() {
        return bars.calendars();
    }

    @Override
    public List<Universe> universes() {
        return universes.list();
    }

    @Override
    public Universe universe(String name) {
        return universes.get(name);
    }

    @Override
    public Universe putUniverse(Universe universe) {
        return universes.put(universe);
    }

    @Override
    public void deleteUniverse(String name) {
        universes.delete(name);
    }

    /** The symbol's series at this interval, or its only loaded one if none is named. */
    public StoredSeries series(String symbol, @Nullable Interval interval) {
        return bars.find(symbol, interval);
    }

    /**
     * Up to about {@code most} stored bars, in whole dates: the first from {@code from} on, or without that, the last up to
     * {@code to}. It reads no others.
     */
    public Bars some(
            StoredSeries series, @Nullable LocalDate from, @Nullable LocalDate to, int most, boolean adjusted) {
        DateRange.requireOrdered(from, to);
        LocalDate last = to == null || to.isAfter(series.to()) ? series.to() : to;
        if (last.isBefore(series.from()) || (from != null && from.isAfter(last))) {
            return new BarsBuilder().build(series.symbol(), series.clock());
        }
        DateRange range;
        if (from == null) {
            range = new DateRange(bars.dateBefore(series, last.plusDays(1), most), last);
        } else {
            LocalDate first = Collections.max(List.of(from, series.from()));
            LocalDate full = bars.dateAfter(series, series.clock().startOf(first) - 1, most);
            range = new DateRange(first, Collections.min(List.of(last, full)));
        }
        return adjusted ? bars.loadAdjusted(series, range) : bars.loadUnadjusted(series, range);
    }

    /** What each of a symbol's splits and dividends does to a series, newest first. */
    public List<ActionEffect> effects(StoredSeries series) {
        return bars.effects(series);
    }

    /** Some dates of a series, adjusted for splits and dividends. */
    public Bars adjustedDuring(StoredSeries series, DateRange range) {
        return bars.load(series, range);
    }

    /** The bars behind a model's forecasts in this range. */
    public Bars readBy(Hyperparameters model, StoredSeries series, DateRange range) {
        return bars.loadFor(series, range, model, /* wholeHistory= */ false);
    }
}

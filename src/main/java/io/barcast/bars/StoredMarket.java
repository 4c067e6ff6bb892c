package io.barcast.bars;

import io.barcast.forecast.Preset;
import io.barcast.market.CorporateAction;
import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.strategy.Stores;
import io.barcast.support.Download;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bars and universes of a database. */
public record StoredMarket(Stores stores) implements MarketService {
    @Override
    public List<StoredSeries> series() {
        return stores.bars().all();
    }

    @Override
    public Download bars(
            String symbol,
            @Nullable Interval interval,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            boolean adjusted) {
        return new BarExports(stores.bars()).bars(symbol, interval, from, to, adjusted);
    }

    @Override
    public void deleteBars(String symbol, @Nullable Interval interval) {
        stores.bars().delete(stores.bars().find(symbol, interval));
    }

    @Override
    public Download features(String symbol, Preset preset) {
        return new BarExports(stores.bars()).features(symbol, preset);
    }

    @Override
    public List<CorporateAction> actions(String symbol) {
        return stores.bars().actions(symbol);
    }

    @Override
    public CoverageReport.Result coverage(
            List<String> symbols, @Nullable String universe, @Nullable Interval interval) {
        return new CoverageReport(stores).of(symbols, universe, interval);
    }

    @Override
    public List<Universe> universes() {
        return stores.universes().list();
    }

    @Override
    public Universe universe(String name) {
        return stores.universes().get(name);
    }

    @Override
    public Universe putUniverse(Universe universe) {
        return stores.universes().put(universe);
    }

    @Override
    public void deleteUniverse(String name) {
        stores.universes().delete(name);
    }
}

package io.barcast.client;

import io.barcast.bars.CalendarService;
import io.barcast.bars.CoverageReport;
import io.barcast.bars.HealthService;
import io.barcast.bars.Load;
import io.barcast.bars.MarketService;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.Undone;
import io.barcast.forecast.Preset;
import io.barcast.market.CorporateAction;
import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.support.Download;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bars and universes of a server. */
public record RemoteMarket(RemoteApi api) implements MarketService {
    @Override
    public List<StoredSeries> series() {
        return api.list(Route.of("bars"), StoredSeries[].class);
    }

    @Override
    public Download bars(
            String symbol,
            @Nullable Interval interval,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            boolean adjusted) {
        return api.download(Route.of("bars", symbol)
                .with("interval", interval)
                .with("from", from)
                .with("to", to)
                .with("adjusted", adjusted));
    }

    @Override
    public Load deleteBars(String symbol, @Nullable Interval interval) {
        return api.change("DELETE", Route.of("bars", symbol).with("interval", interval), Load.class);
    }

    @Override
    public List<Load> loads(@Nullable String symbol, @Nullable Long before, long limit) {
        return api.list(
                Route.of("loads").with("symbol", symbol).with("before", before).with("limit", limit), Load[].class);
    }

    @Override
    public Load load(long id) {
        return api.get(Route.of("loads", id), Load.class);
    }

    @Override
    public Undone undo(long load, boolean replace) {
        return api.change("POST", Route.of("loads", load, "undo").with("replace", replace), Undone.class);
    }

    @Override
    public Download features(String symbol, Preset preset) {
        return api.download(Route.of("features", symbol).with("preset", preset));
    }

    @Override
    public List<CorporateAction> actions(String symbol) {
        return api.list(Route.of("actions", symbol), CorporateAction[].class);
    }

    @Override
    public CoverageReport.Result coverage(
            List<String> symbols, @Nullable String universe, @Nullable Interval interval) {
        Route route = Route.of("coverage").with("universe", universe).with("interval", interval);
        for (String symbol : symbols) {
            route = route.with("symbol", symbol);
        }
        return api.get(route, CoverageReport.Result.class);
    }

    @Override
    public HealthService health() {
        return new RemoteHealth(api);
    }

    @Override
    public CalendarService calendars() {
        return new RemoteCalendars(api);
    }

    @Override
    public List<Universe> universes() {
        return api.list(Route.of("universes"), Universe[].class);
    }

    @Override
    public Universe universe(String name) {
        return api.get(Route.of("universes", name), Universe.class);
    }

    @Override
    public Universe putUniverse(Universe universe) {
        return api.put(Route.of("universes", universe.name()), Map.of("symbols", universe.symbols()), Universe.class);
    }

    @Override
    public void deleteUniverse(String name) {
        api.delete(Route.of("universes", name));
    }
}

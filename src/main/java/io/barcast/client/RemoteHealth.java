package io.barcast.client;

import io.barcast.bars.Findings;
import io.barcast.bars.HealthQuery;
import io.barcast.bars.HealthService;
import io.barcast.bars.SeriesHealth;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The health of a server's bars. */
record RemoteHealth(RemoteApi api) implements HealthService {
    @Override
    public List<SeriesHealth> list(HealthQuery query) {
        Route route = Route.of("health")
                .with("universe", query.universe())
                .with("interval", query.interval())
                .with("status", query.status())
                .with("finding", query.finding());
        return api.list(route, SeriesHealth[].class);
    }

    @Override
    public Findings findings(String symbol, @Nullable Interval interval, @Nullable FindingKind kind) {
        return api.get(Route.of("health", symbol).with("interval", interval).with("finding", kind), Findings.class);
    }
}

package io.barcast.testing;

import io.barcast.bars.BarStore;
import io.barcast.bars.UniverseStore;
import io.barcast.strategy.ForecastStore;
import io.barcast.strategy.LiveRecordStore;
import io.barcast.strategy.NightlyStore;
import io.barcast.training.ModelStore;
import io.barcast.training.PromotionStore;
import org.jdbi.v3.core.Jdbi;

/** The stores behind the services, for tests that look at what was written. */
public record TestStores(
        BarStore bars,
        UniverseStore universes,
        ModelStore models,
        PromotionStore promotions,
        ForecastStore forecasts,
        NightlyStore nightly,
        LiveRecordStore live) {
    public static TestStores on(Jdbi jdbi) {
        var models = new ModelStore(jdbi);
        return new TestStores(
                new BarStore(jdbi),
                new UniverseStore(jdbi),
                models,
                new PromotionStore(jdbi, models),
                new ForecastStore(jdbi),
                new NightlyStore(jdbi),
                new LiveRecordStore(jdbi, models));
    }
}

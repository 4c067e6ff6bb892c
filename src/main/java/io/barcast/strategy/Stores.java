package io.barcast.strategy;

import io.barcast.bars.BarStore;
import io.barcast.bars.UniverseStore;
import io.barcast.training.ModelStore;
import io.barcast.training.PromotionStore;
import org.jdbi.v3.core.Jdbi;

/** All the stores, on one database. */
public record Stores(
        BarStore bars,
        UniverseStore universes,
        ModelStore models,
        PromotionStore promotions,
        ForecastStore forecasts,
        NightlyStore nightly,
        LiveRecordStore live,
        BacktestStore backtests,
        Excerpts excerpts) {
    public static Stores on(Jdbi jdbi) {
        var models = new ModelStore(jdbi);
        return new Stores(
                new BarStore(jdbi),
                new UniverseStore(jdbi),
                models,
                new PromotionStore(jdbi, models),
                new ForecastStore(jdbi),
                new NightlyStore(jdbi),
                new LiveRecordStore(jdbi, models),
                new BacktestStore(jdbi),
                new Excerpts(jdbi));
    }
}

package io.barcast.strategy;

import io.barcast.bars.BarStore;
import io.barcast.bars.UniverseStore;
import io.barcast.training.ModelStore;
import io.barcast.training.PromotionStore;
import org.jdbi.v3.core.Jdbi;

/** The stores that forecast and backtest jobs read. */
record Stores(
        BarStore bars,
        ModelStore models,
        PromotionStore promotions,
        ForecastStore forecasts,
        BacktestStore backtests,
        NightlyStore nightly,
        UniverseStore universes,
        BookStore books) {
    static Stores on(Jdbi jdbi) {
        var models = new ModelStore(jdbi);
        return new Stores(
                new BarStore(jdbi),
                models,
                new PromotionStore(jdbi, models),
                new ForecastStore(jdbi),
                new BacktestStore(jdbi),
                new NightlyStore(jdbi),
                new UniverseStore(jdbi),
                new BookStore(jdbi));
    }
}

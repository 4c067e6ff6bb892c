package io.barcast.store;

import org.jdbi.v3.core.Jdbi;

/** All the stores, on one database. */
public record Stores(
        BarStore bars,
        UniverseStore universes,
        ModelStore models,
        Promotions promotions,
        ForecastStore forecasts,
        NightlyStore nightly,
        LiveRecords live,
        BacktestStore backtests,
        Excerpts excerpts) {
    public static Stores on(Jdbi jdbi) {
        var models = new ModelStore(jdbi);
        return new Stores(
                new BarStore(jdbi),
                new UniverseStore(jdbi),
                models,
                new Promotions(jdbi, models),
                new ForecastStore(jdbi),
                new NightlyStore(jdbi),
                new LiveRecords(jdbi, models),
                new BacktestStore(jdbi),
                new Excerpts(jdbi));
    }
}

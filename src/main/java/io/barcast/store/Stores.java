package io.barcast.store;

import org.jdbi.v3.core.Jdbi;

/** All the stores, on one database. */
public record Stores(
        BarStore bars, UniverseStore universes, ModelStore models, ForecastStore forecasts, BacktestStore backtests) {
    public static Stores on(Jdbi jdbi) {
        return new Stores(
                new BarStore(jdbi),
                new UniverseStore(jdbi),
                new ModelStore(jdbi),
                new ForecastStore(jdbi),
                new BacktestStore(jdbi));
    }
}

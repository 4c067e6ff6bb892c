package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.NightlySignal;
import io.barcast.bars.Skipped;
import java.time.LocalDate;
import java.util.List;

/**
 * A forecast job's signals. Every quantile of every step is in its {@code forecasts} export.
 *
 * @param settled how many of the model's earlier nightly forecasts got their outcome
 */
public record ForecastResult(
        String model,
        LocalDate asOf,
        List<NightlySignal> forecasts,
        List<Skipped> skipped,
        int settled,
        boolean generated,
        List<String> notes) {
    public ForecastResult {
        // Results of schema 1 have none.
        notes = requireNonNullElse(notes, List.of());
    }
}

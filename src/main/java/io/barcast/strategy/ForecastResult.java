package io.barcast.strategy;

import io.barcast.backtest.NightlySignal;
import io.barcast.bars.Skipped;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/**
 * A forecast job's signals. Every quantile of every step is in its {@code forecasts} export.
 *
 * @param settled how many of the model's earlier nightly forecasts got their outcome
 */
@Schema(description = "A forecast job's signals.")
public record ForecastResult(
        String model,
        LocalDate asOf,
        List<NightlySignal> forecasts,
        List<Skipped> skipped,
        int settled,
        boolean generated,
        List<String> notes) {}

package io.barcast.strategy;

import io.barcast.backtest.NightlySignal;
import io.barcast.bars.Skipped;
import io.barcast.training.ModelVersion;
import java.util.List;
import java.util.SortedMap;

/**
 * What one forecast job has forecast.
 *
 * @param model the version that forecast from the due bar
 * @param runs by symbol, for those that have a forecast from the due bar, which is each run's last
 * @param signals what the rules make of those forecasts
 * @param decisions from the due bar, and for a strategy from any bars that its book has missed
 */
record Night(
        ModelVersion model,
        DueBar due,
        SortedMap<String, ForecastRun> runs,
        SortedMap<String, NightlySignal> signals,
        List<Decision> decisions,
        List<Skipped> skipped,
        boolean generated,
        List<String> notes) {}

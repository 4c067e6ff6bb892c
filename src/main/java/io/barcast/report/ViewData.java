package io.barcast.report;

import io.barcast.bars.StoredMarket;
import io.barcast.strategy.StoredBacktests;
import io.barcast.strategy.StoredForecasts;
import io.barcast.training.StoredModels;

/** The services that pages and reports are drawn from. */
public record ViewData(
        StoredMarket market, StoredModels models, StoredForecasts forecasts, StoredBacktests backtests) {}

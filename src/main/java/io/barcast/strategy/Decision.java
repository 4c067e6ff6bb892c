package io.barcast.strategy;

import io.barcast.backtest.Prediction;
import org.jspecify.annotations.Nullable;

/**
 * What a strategy made of one symbol's forecast. It is stored once, and never changes.
 *
 * @param version the id of the model version that made the forecast
 * @param data the fingerprint of the bars behind it; null if it was not noted
 * @param backfilled whether it was made too late to be traded
 */
record Decision(
        String symbol,
        Prediction prediction,
        long version,
        long job,
        @Nullable String data,
        boolean backfilled) {}

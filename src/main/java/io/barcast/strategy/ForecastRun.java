package io.barcast.strategy;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.ScoringBasis;
import io.barcast.market.DateRange;
import io.barcast.training.ModelVersion;
import org.jspecify.annotations.Nullable;

/**
 * One version's forecasts for one symbol.
 *
 * @param data the fingerprint of the bars behind them
 * @param madeBy the job that ran the network
 * @param scores null unless they are a backtest's own
 * @param basis null unless it is one forecast, from the last bar
 */
public record ForecastRun(
        Request request,
        String data,
        long madeBy,
        Forecasts forecasts,
        @Nullable ScoreTotals scores,
        @Nullable ScoringBasis basis) {
    /**
     * Which forecasts are wanted.
     *
     * @param stride the bars between them, or {@link #LAST_BAR}
     * @param adviser whether they are an ensemble member's or a gate's, which are neither scored nor exported
     */
    public record Request(ModelVersion model, DateRange range, int stride, boolean adviser) {
        public static final int LAST_BAR = 0;
    }
}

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
 * @param basis that of the last forecast; null unless it is a night's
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
     * @param stride the bars between them
     * @param adviser whether they are an ensemble member's or a gate's, which are neither scored nor exported
     * @param night null for all in the range
     */
    public record Request(
            ModelVersion model,
            DateRange range,
            int stride,
            boolean adviser,
            @Nullable Stamps night) {
        public Request(ModelVersion model, DateRange range, int stride, boolean adviser) {
            this(model, range, stride, adviser, null);
        }

        /** A night's run is stored with a stride of 0, so that no backtest takes it for the whole range's. */
        int storedStride() {
            return night == null ? stride : 0;
        }
    }

    /** The bars that a night forecasts from: those stamped after one time, up to and including another. */
    public record Stamps(long after, long last) {}
}

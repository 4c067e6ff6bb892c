package io.barcast.strategy;

import io.barcast.backtest.NightlySignal;
import io.barcast.market.BarClock;
import io.barcast.market.Interval;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A backtest's trade as users read it, with what lies behind it. Its forecast is the one of its symbol at
 * {@code signalTime}. Prices and {@code grossReturn} are before costs.
 *
 * @param model the version that made the forecast; null for a file of signals
 * @param forecastJob the job that ran the network
 * @param data the fingerprint of the bars that the symbol's forecasts were made from
 */
public record TracedTrade(
        double ratio,
        String symbol,
        String signalTime,
        String entryTime,
        String exitTime,
        NightlySignal.Side side,
        double entry,
        double exit,
        String reason,
        boolean ambiguous,
        double grossReturn,
        double netReturn,
        @Nullable String model,
        @Nullable Long forecastJob,
        @Nullable String data) {
    /** For one backtest's trades, given the origins of its forecasts. */
    static Function<BacktestStore.StoredTrade, TracedTrade> tracer(
            BarClock clock, Map<String, List<ForecastStore.Origin>> origins) {
        Interval interval = clock.interval();
        return trade -> {
            ForecastStore.Origin origin = null;
            for (ForecastStore.Origin candidate : origins.getOrDefault(trade.symbol(), List.of())) {
                if (origin == null || clock.startOf(candidate.range().from()) <= trade.signalTime()) {
                    origin = candidate;
                }
            }
            return new TracedTrade(
                    trade.ratio(),
                    trade.symbol(),
                    interval.format(trade.signalTime()),
                    interval.format(trade.entryTime()),
                    interval.format(trade.exitTime()),
                    trade.side() > 0 ? NightlySignal.Side.LONG : NightlySignal.Side.SHORT,
                    trade.entry(),
                    trade.exit(),
                    trade.reason(),
                    trade.ambiguous(),
                    trade.grossReturn(),
                    trade.netReturn(),
                    origin == null ? null : origin.model(),
                    origin == null ? null : Long.valueOf(origin.job()),
                    origin == null ? null : origin.data());
        };
    }
}

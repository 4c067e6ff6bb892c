package io.barcast.backtest;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A forecast as the engine sees it. Moves are signed fractions of the price.
 *
 * @param time the stamp of the bar at whose close it is known
 * @param move the median
 * @param low the lowest quantile; in a file of signals it equals {@code move}, as does {@code high}
 * @param declined why the threshold, the side or a gate keeps it from being traded; null for a signal
 */
public record Prediction(
        long time,
        double move,
        double low,
        double high,
        @Nullable NoSignal declined) {
    /** None for a volatility model. The gates have not seen them yet. */
    public static List<Prediction> of(Forecasts forecasts, Hyperparameters settings, TradingRules rules) {
        int highest = settings.outputs() - 1;
        int lowest = settings.outputs() - settings.quantiles().size();
        return IntStream.range(0, settings.target() == Target.CLOSE ? forecasts.size() : 0)
                .mapToObj(i -> {
                    double move = forecasts.move(i, settings.lastMedian());
                    return new Prediction(
                            forecasts.time()[i],
                            move,
                            forecasts.move(i, lowest),
                            forecasts.move(i, highest),
                            rules.declines(move));
                })
                .toList();
    }

    /** A forecast without quantiles. */
    public static Prediction of(long time, double move, TradingRules rules) {
        return new Prediction(time, move, move, move, rules.declines(move));
    }

    public double spread() {
        return high - low;
    }

    public boolean signals() {
        return declined == null;
    }

    public Prediction declinedFor(NoSignal reason) {
        return new Prediction(time, move, low, high, reason);
    }
}

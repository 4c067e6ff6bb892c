package io.barcast.backtest;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A forecast as the gates see it.
 *
 * @param time the stamp of the bar at whose close it is known
 * @param move the median, as a signed fraction
 * @param spread between the outer quantiles, as a fraction of the price
 * @param signals whether it passes the threshold, on a side that is traded
 */
public record Prediction(long time, double move, double spread, boolean signals) {
    public static List<Prediction> of(Forecasts forecasts, Hyperparameters settings, TradingRules strategy) {
        int highest = settings.outputs() - 1;
        int lowest = settings.outputs() - settings.quantiles().size();
        return IntStream.range(0, settings.target() == Target.CLOSE ? forecasts.size() : 0)
                .mapToObj(i -> {
                    double move = forecasts.move(i, settings.lastMedian());
                    return new Prediction(
                            forecasts.time()[i],
                            move,
                            forecasts.move(i, highest) - forecasts.move(i, lowest),
                            strategy.takes(move));
                })
                .toList();
    }
}

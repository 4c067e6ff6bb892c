package io.barcast.backtest;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.model.ModelCard;
import io.barcast.support.Labelled;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One symbol's nightly forecast, and what the rules would do with it at the next open.
 *
 * @param timestamp of the bar at whose close the forecast is made
 * @param move the last step's median, as a signed fraction; 0 for a volatility model
 * @param signal {@code none} if the move is too small, or a gate blocks it
 * @param bracket null if the move is too small
 * @param values each quantile of the last step: a price, or one bar's volatility
 */
public record NightlySignal(
        String symbol,
        String timestamp,
        double close,
        double move,
        Side signal,
        @Nullable Order bracket,
        List<Gate> blockedBy,

        @Schema(description = "Why there is no signal; null if there is one, or if it was stored without.") @Nullable
        NoSignal reason,

        List<Double> values) {
    /** Which way to trade. */
    @Schema(name = "Signal")
    public enum Side implements Labelled {
        LONG,
        SHORT,
        NONE
    }

    /**
     * A bracket order at the first of the rules' ratios. Its prices are worked out from the close; the trade keeps the
     * same distances from its entry.
     *
     * @param stop null at ratio 0
     * @param weight the position as a fraction of all capital
     */
    public record Order(double target, @Nullable Double stop, int maxHold, double weight) {}

    /** A price of its bracket as a signed fraction of the close, which is how far from the fill it is traded. */
    public double distanceTo(double price) {
        return price / close - 1;
    }

    /** Of the last forecast. {@code symbols} share the capital, whether or not they have one. */
    public static NightlySignal of(
            Forecasts forecast, ModelCard card, TradingRules strategy, Gates gates, Advice advice, int symbols) {
        Hyperparameters settings = card.settings();
        int last = forecast.size() - 1;
        long time = forecast.time()[last];
        double close = forecast.anchorClose()[last];
        String stamp = settings.interval().format(time);
        List<Double> values = IntStream.range(
                        settings.outputs() - settings.quantiles().size(), settings.outputs())
                .mapToObj(output -> forecast.value(last, output, settings.target()))
                .toList();
        Prediction call = Prediction.of(forecast, settings, strategy).stream()
                .reduce((earlier, later) -> later)
                .map(found -> strategy.portfolio() == null ? found : found.declinedFor(NoSignal.RANKED))
                .orElse(new Prediction(time, 0, 0, 0, NoSignal.VOLATILITY_MODEL));
        if (!call.signals()) {
            return new NightlySignal(
                    forecast.symbol(), stamp, close, call.move(), Side.NONE, null, List.of(), call.declined(), values);
        }
        Set<Gate> blocking = gates.blocking(call, card.clock().closes(time), advice);
        double target = strategy.target(call);
        Double stop = strategy.brackets().get(0).stop(target);
        var order = new Order(
                close * (1 + target),
                stop == null ? null : close * (1 + stop),
                strategy.maxHold(),
                strategy.riskRules().weight(symbols) * strategy.weight(call));
        Side side = call.move() > 0 ? Side.LONG : Side.SHORT;
        return new NightlySignal(
                forecast.symbol(),
                stamp,
                close,
                call.move(),
                blocking.isEmpty() ? side : Side.NONE,
                order,
                List.copyOf(blocking),
                blocking.isEmpty() ? null : NoSignal.GATE,
                values);
    }
}

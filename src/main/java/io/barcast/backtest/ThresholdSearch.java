package io.barcast.backtest;

import io.barcast.forecast.FitResult;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Series;
import io.barcast.forecast.Target;
import io.barcast.forecast.Threshold;
import io.barcast.forecast.Windows;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Chooses how large a model's median move must be to make a signal, by trading its validation forecasts under the default rules. */
public final class ThresholdSearch {
    /** Of the moves that are larger than the costs, from "trade every one" to "trade only the largest 5%". */
    private static final double[] SHARES_LEFT_OUT = {0, 0.5, 0.7, 0.8, 0.9, 0.95};

    private static final int LEAST_TRADES = 30;

    /** Fewer give too poor an estimate of the standard error. */
    private static final int LEAST_DAYS = 10;

    /** In standard errors of the mean daily return. */
    private static final double CLEAR_PROFIT = 2;

    private ThresholdSearch() {}

    /**
     * The threshold whose net profit is clearest, or {@link Threshold#LARGEST} if none has a clear one.
     *
     * @param bars gives a symbol's bars of the validation range, and no later ones
     */
    public static double choose(
            FitResult fit, Preset preset, Hyperparameters settings, DateRange validation, Function<String, Bars> bars) {
        if (!fit.forecaster().givesSignals()) {
            return Threshold.LARGEST;
        }
        if (settings.target() != Target.CLOSE) {
            return 0;
        }
        TradingRules rules = Rules.DEFAULTS.resolve(preset, settings, 0);
        Windows windows = fit.validation();
        SortedMap<String, List<Prediction>> predictions = new TreeMap<>();
        for (int w = 0; w < windows.size(); w++) {
            Series series = windows.series()[w];
            double move = Math.expm1(fit.forecasts()[w * settings.outputs() + settings.lastMedian()]);
            predictions
                    .computeIfAbsent(series.symbol(), unused -> new ArrayList<>())
                    .add(Prediction.of(series.time(windows.anchors()[w]), move, rules));
        }
        return choose(rules, validation, predictions, bars);
    }

    /** {@code rules} have the least threshold that may be chosen, and each symbol's predictions are in time order. */
    static double choose(
            TradingRules rules,
            DateRange range,
            SortedMap<String, List<Prediction>> predictions,
            Function<String, Bars> bars) {
        double[] sizes = predictions.values().stream()
                .flatMap(List::stream)
                .filter(Prediction::signals)
                .mapToDouble(signal -> Math.abs(signal.move()))
                .sorted()
                .toArray();
        if (sizes.length < LEAST_TRADES) {
            return Threshold.LARGEST;
        }
        Map<Double, Engine.Trader> traders = new TreeMap<>();
        predictions.forEach((symbol, own) -> {
            Bars prices = bars.apply(symbol);
            var engine = new Engine(rules, prices.clock(), range, Engine.USUAL_CAPITAL, predictions.size());
            DoubleStream.of(SHARES_LEFT_OUT)
                    .mapToInt(share -> (int) (share * sizes.length))
                    .mapToDouble(leftOut -> leftOut == 0 ? rules.threshold() : sizes[leftOut - 1])
                    .distinct()
                    .forEach(threshold -> traders.computeIfAbsent(
                                    threshold,
                                    unused -> new BracketTrader(
                                            engine, rules.brackets().get(0), engine.lastBar()))
                            .add(new Engine.Input(
                                    prices,
                                    FinerBars.NONE,
                                    own.stream()
                                            .filter(one -> Math.abs(one.move()) > threshold)
                                            .toList())));
        });
        double best = Threshold.LARGEST;
        double clearest = CLEAR_PROFIT;
        for (Map.Entry<Double, Engine.Trader> tried : traders.entrySet()) {
            double clarity = clarity(tried.getValue().book());
            if (clarity > clearest) {
                clearest = clarity;
                best = Math.min(tried.getKey(), Threshold.LARGEST);
            }
        }
        return best;
    }

    /** The t statistic of the daily returns. Trades of one day move together, so they count as one observation. */
    private static double clarity(Book book) {
        int trades = book.trades().stream()
                .mapToInt(symbol -> symbol.trades().size())
                .sum();
        int days = book.curve().length;
        return trades < LEAST_TRADES || days < LEAST_DAYS
                ? 0
                : new Returns(book.curve()).perUnitOfRisk() / Math.sqrt(days);
    }
}

package io.barcast.report;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.Conclusion;
import io.barcast.backtest.EquityCurves;
import io.barcast.market.Bars;
import io.barcast.model.Forecasts;
import io.barcast.model.Hyperparameters;
import io.barcast.model.LearningCurve;
import io.barcast.support.Text;
import io.barcast.task.BacktestResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The report's charts. */
final class Charts {
    private static final int LINE_STYLES = 6;
    private static final int FANS = 8;

    private Charts() {}

    static Chart equity(EquityCurves curves, BacktestResult result) {
        List<Chart.Trace> traces = new ArrayList<>();
        traces.add(Chart.Trace.line("reference", "buy and hold", percent(curves.buyAndHold())));
        for (int i = 0; i < result.sweep().size(); i++) {
            traces.add(Chart.Trace.line(
                    "line" + i % LINE_STYLES,
                    Conclusion.ratioName(result.sweep().get(i).ratio()),
                    percent(curves.byRatio().get(i))));
        }
        return Chart.of(
                "Equity after costs", traces, day -> curves.dates().get(day).toString(), y -> rounded(y) + "%");
    }

    static Chart learning(List<LearningCurve.Point> curve) {
        List<LearningCurve.Point> trained =
                curve.stream().filter(point -> point.trainLoss() != null).toList();
        return Chart.of(
                "Loss by step",
                List.of(
                        trace("reference", "training", trained, point -> requireNonNull(point.trainLoss())),
                        trace("line0", "validation", curve, LearningCurve.Point::validationLoss)),
                Integer::toString,
                Charts::rounded);
    }

    /** The last few forecasts that do not overlap, each as a fan from its close, over the closes that followed. */
    static Chart fan(Bars all, Forecasts forecasts, Hyperparameters settings) {
        int spacing = 2 * settings.horizon();
        int end = all.countBefore(forecasts.time()[forecasts.size() - 1] + 1);
        Bars bars = all.slice(Math.max(end - FANS * spacing, 0), Math.min(end + settings.horizon(), all.size()));
        List<Chart.Trace> traces = new ArrayList<>();
        int free = Integer.MAX_VALUE;
        for (int i = forecasts.size() - 1; i >= 0; i--) {
            int anchor = bars.indexOf(forecasts.time()[i]);
            if (anchor >= 0 && anchor <= free) {
                addFan(traces, forecasts, i, anchor, bars.close()[anchor], settings);
                free = anchor - spacing;
            }
        }
        traces.add(Chart.Trace.line("price", "close", bars.close()));
        return Chart.of(
                "Forecasts for " + bars.symbol(),
                traces,
                bar -> bar < bars.size() ? label(bars, bar) : "",
                Charts::rounded);
    }

    private static void addFan(
            List<Chart.Trace> traces,
            Forecasts forecasts,
            int forecast,
            int anchor,
            double close,
            Hyperparameters settings) {
        List<Double> levels = settings.quantiles();
        double[] x = DoubleStream.concat(
                        DoubleStream.of(anchor), settings.targets().stream().mapToDouble(step -> anchor + step))
                .toArray();
        IntFunction<double[]> prices = level -> IntStream.range(0, x.length)
                .mapToDouble(step ->
                        step == 0 ? close : close * (1 + forecasts.move(forecast, (step - 1) * levels.size() + level)))
                .toArray();
        String name =
                Text.format("quantiles, %.0f%% to %.0f%%", 100 * levels.get(0), 100 * levels.get(levels.size() - 1));
        for (int low = 0, high = levels.size() - 1; low < high; low++, high--) {
            traces.add(new Chart.Trace(
                    "band", name, thereAndBack(x, x), thereAndBack(prices.apply(low), prices.apply(high)), true));
        }
        traces.add(new Chart.Trace("line0", "median", x, prices.apply(levels.indexOf(0.5)), false));
    }

    private static double[] thereAndBack(double[] there, double[] back) {
        return IntStream.range(0, 2 * there.length)
                .mapToDouble(i -> i < there.length ? there[i] : back[2 * there.length - 1 - i])
                .toArray();
    }

    private static Chart.Trace trace(
            String style, String name, List<LearningCurve.Point> points, ToDoubleFunction<LearningCurve.Point> loss) {
        return new Chart.Trace(
                style,
                name,
                points.stream().mapToDouble(LearningCurve.Point::step).toArray(),
                points.stream().mapToDouble(loss).toArray(),
                false);
    }

    private static String label(Bars bars, int bar) {
        return bars.interval().format(bars.time()[bar]).replace("T", " ").replace(":00Z", " UTC");
    }

    private static double[] percent(double[] equity) {
        return Arrays.stream(equity).map(value -> 100 * (value - 1)).toArray();
    }

    private static String rounded(double value) {
        return Text.number(Math.rint(value * 1e6) / 1e6);
    }
}

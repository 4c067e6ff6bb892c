package io.barcast.report;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import io.barcast.report.html.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One forecast, with the settings of the version that made it. */
record Fan(Forecasts forecasts, int index, Hyperparameters settings) {
    static List<Fan> all(Forecasts forecasts, Hyperparameters settings) {
        return IntStream.range(0, forecasts.size())
                .mapToObj(i -> new Fan(forecasts, i, settings))
                .toList();
    }

    long time() {
        return forecasts.time()[index];
    }

    /** Its bands, widest first, and its median. They start from the close as it is adjusted now. */
    List<Chart.Area> areas(int anchor, double close) {
        List<Double> levels = settings.quantiles();
        double[] x = DoubleStream.concat(
                        DoubleStream.of(anchor), settings.targets().stream().mapToDouble(step -> anchor + step))
                .toArray();
        IntFunction<double[]> prices = level -> IntStream.range(0, x.length)
                .mapToDouble(step ->
                        step == 0 ? close : close * (1 + forecasts.move(index, (step - 1) * levels.size() + level)))
                .toArray();
        List<Chart.Area> areas = new ArrayList<>();
        for (int low = 0, high = levels.size() - 1; low < high; low++, high--) {
            areas.add(new Chart.Area(
                    ScoreViews.bandName(levels.subList(low, high + 1)),
                    Chart.Ink.BLUE,
                    x,
                    prices.apply(low),
                    prices.apply(high)));
        }
        double[] median = prices.apply(levels.indexOf(0.5));
        areas.add(new Chart.Area("median", Chart.Ink.BLUE, x, median, median));
        return areas;
    }

    /** One quantile of a volatility model's last step. */
    double volatility(int level) {
        return forecasts.value(index, settings.outputs() - settings.quantiles().size() + level, Target.VOLATILITY);
    }
}

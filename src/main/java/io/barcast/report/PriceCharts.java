package io.barcast.report;

import io.barcast.bars.StoredMarket;
import io.barcast.bars.StoredSeries;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.report.html.Block;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Words;
import io.barcast.support.NotFoundException;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Candles, and forecasts drawn over them. */
public final class PriceCharts {
    /** How many bars before the last forecast are shown. */
    static final int BARS = 72;

    private PriceCharts() {}

    public static Chart candles(String title, Bars bars) {
        return chart(title, bars, 0, List.of());
    }

    /** The last of a job's forecasts for a symbol that this version made before a stamp. */
    public static Block ofJob(ViewData data, long job, String model, String symbol, long before) {
        ModelVersion version = data.models().version(model);
        return of(
                data.market(),
                symbol,
                Fan.all(
                        data.forecasts().lastMadeBy(job, version, symbol, before, BARS),
                        version.card().settings()));
    }

    /** Forecasts, in time order, beside what then happened. */
    static Block of(StoredMarket market, String symbol, List<Fan> fans) {
        if (fans.isEmpty()) {
            return Empty.of("No forecast was made for " + symbol + ".");
        }
        Fan last = fans.get(fans.size() - 1);
        Hyperparameters settings = last.settings();

        Bars all;
        try {
            StoredSeries series = market.series(symbol, settings.interval());
            LocalDate date = series.clock().dateOf(last.time());
            var range = new DateRange(date, date.plusWeeks(series.clock().sessionsIn(settings.horizon()) + 1L));
            all = market.readBy(settings, series, range);
        } catch (NotFoundException e) {
            return Empty.of("The bars of " + symbol + " are no longer stored.");
        }
        int anchor = all.indexOf(last.time());
        if (anchor < 0) {
            return Empty.of("The bar that " + symbol + " was last forecast from is no longer stored.");
        }
        Bars bars = all.slice(
                Math.max(anchor - Math.max(BARS, 4 * settings.horizon()), 0),
                Math.min(anchor + 1 + settings.horizon(), all.size()));
        String title = "Forecasts for " + symbol + ", and what then happened";
        return settings.target() == Target.CLOSE
                ? fans(title, bars, fans, last)
                : volatility(title, bars, fans, settings);
    }

    /** Of forecasts that overlap, the later is drawn. */
    private static Chart fans(String title, Bars bars, List<Fan> fans, Fan last) {
        int horizon = last.settings().horizon();
        List<Chart.Area> areas = new ArrayList<>();
        int free = Integer.MAX_VALUE;
        for (int i = fans.size() - 1; i >= 0; i--) {
            int anchor = bars.indexOf(fans.get(i).time());
            if (anchor >= 0 && anchor <= free) {
                areas.addAll(fans.get(i).areas(anchor, bars.close()[anchor]));
                free = anchor - horizon - 1;
            }
        }
        return chart(title, bars, bars.indexOf(last.time()) + 1 + horizon - bars.size(), areas);
    }

    /** At each bar: the volatility of the bars that followed it, and the forecast of that, if one was made. */
    private static Chart volatility(String title, Bars bars, List<Fan> all, Hyperparameters settings) {
        List<Fan> fans =
                all.stream().filter(fan -> bars.indexOf(fan.time()) >= 0).toList();
        List<Double> levels = settings.quantiles();
        IntFunction<double[]> quantile = level -> Chart.values(fans, fan -> fan.volatility(level));
        double[] medians = new double[bars.size()];
        Arrays.fill(medians, Double.NaN);
        fans.forEach(fan -> medians[bars.indexOf(fan.time())] = fan.volatility(levels.indexOf(0.5)));
        double[] realized = IntStream.range(0, bars.size())
                .mapToDouble(anchor -> anchor + settings.horizon() < bars.size()
                        ? Math.exp(Target.VOLATILITY.outcome(bar -> bars.close()[bar], anchor, settings.horizon()))
                        : Double.NaN)
                .toArray();
        return Chart.of(
                        title,
                        Chart.Axis.labelled(
                                "One bar's volatility over the next " + Words.count(settings.horizon(), "bar"),
                                IntStream.range(0, bars.size())
                                        .mapToObj(bar -> stamp(bars, bar))
                                        .toList()),
                        Chart.Unit.PERCENT,
                        List.of(
                                new Chart.Line("median", Chart.Ink.BLUE, Chart.Stroke.MARKED, medians),
                                new Chart.Line("realized", Chart.Ink.ORANGE, Chart.Stroke.SOLID, realized)))
                .with(List.of(new Chart.Area(
                        ScoreViews.bandName(levels),
                        Chart.Ink.BLUE,
                        Chart.values(fans, fan -> bars.indexOf(fan.time())),
                        quantile.apply(0),
                        quantile.apply(levels.size() - 1))));
    }

    private static String stamp(Bars bars, int bar) {
        return Words.stamp(
                bars.interval().format(bars.time()[bar]),
                bars.clock().calendar().zone());
    }

    /** Leaves room on the right for bars that have not happened yet. */
    private static Chart chart(String title, Bars bars, int toCome, List<Chart.Area> areas) {
        int size = bars.size() + toCome;
        List<String> labels = IntStream.range(0, size)
                .mapToObj(i -> i < bars.size() ? stamp(bars, i) : "+" + Words.count(i - bars.size() + 1, "bar"))
                .toList();
        UnaryOperator<double[]> padded = prices -> IntStream.range(0, size)
                .mapToDouble(i -> i < prices.length ? prices[i] : Double.NaN)
                .toArray();
        return new Chart(
                title,
                Chart.Axis.labelled(
                        bars.interval().isIntraday()
                                ? Words.place(bars.clock().calendar().zone()) + " time"
                                : "",
                        labels),
                Chart.Unit.NUMBER,
                List.of(),
                areas,
                new Chart.Candles(
                        padded.apply(bars.open()),
                        padded.apply(bars.high()),
                        padded.apply(bars.low()),
                        padded.apply(bars.close())));
    }
}

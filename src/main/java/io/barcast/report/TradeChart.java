package io.barcast.report;

import io.barcast.bars.StoredMarket;
import io.barcast.bars.StoredSeries;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.report.html.Block;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Empty;
import io.barcast.strategy.TracedTrade;
import io.barcast.strategy.TradeDetail;
import io.barcast.support.NotFoundException;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The chart of one trade. */
public final class TradeChart {
    /** How many bars are shown on each side of a trade. */
    private static final int MARGIN = 20;

    private TradeChart() {}

    /** A trade's own bars, with its entry, exit, target and stop. They are drawn at the trade's prices, whatever split has come since. */
    public static Block of(StoredMarket market, Interval interval, TradeDetail detail) {
        TracedTrade trade = detail.trade();
        Bars all;
        try {
            StoredSeries series = market.series(trade.symbol(), interval);
            BarClock clock = series.clock();
            int weeks = clock.sessionsIn(MARGIN) + 1;
            all = market.adjustedDuring(
                    series,
                    new DateRange(
                            clock.dateOf(detail.entryTime()).minusWeeks(weeks),
                            clock.dateOf(detail.exitTime()).plusWeeks(weeks)));
        } catch (NotFoundException e) {
            return Empty.of("The bars of " + trade.symbol() + " are no longer stored.");
        }
        int first = all.indexOf(detail.entryTime());
        int last = all.indexOf(detail.exitTime());
        if (first < 0 || last < 0) {
            return Empty.of("The bars in which this trade began and ended are no longer stored.");
        }
        int start = Math.max(first - MARGIN, 0);
        Bars bars = all.slice(start, Math.min(last + MARGIN + 1, all.size()));
        double scale = trade.entry() / all.open()[first];
        UnaryOperator<double[]> traded =
                prices -> Arrays.stream(prices).map(price -> price * scale).toArray();
        int entry = first - start;
        int exit = last - start;
        List<Chart.Line> marks = Stream.of(
                        new Chart.Line(
                                "target",
                                Chart.Ink.GREEN,
                                Chart.Stroke.DASHED,
                                level(bars, entry - 1, exit + 1, detail.target())),
                        new Chart.Line(
                                "stop",
                                Chart.Ink.RED,
                                Chart.Stroke.DASHED,
                                level(bars, entry - 1, exit + 1, detail.stop())),
                        new Chart.Line(
                                "entry", Chart.Ink.BLUE, Chart.Stroke.DOTS, level(bars, entry, entry, trade.entry())),
                        new Chart.Line(
                                "exit", Chart.Ink.ORANGE, Chart.Stroke.DOTS, level(bars, exit, exit, trade.exit())))
                .filter(line -> Arrays.stream(line.y()).anyMatch(Double::isFinite))
                .toList();
        Chart plain = PriceCharts.candles("The trade on its bars", bars);
        var candles = new Chart.Candles(
                traded.apply(bars.open()),
                traded.apply(bars.high()),
                traded.apply(bars.low()),
                traded.apply(bars.close()));
        return new Chart(plain.title(), plain.x(), plain.unit(), marks, List.of(), candles);
    }

    /** A price from one bar to another, both included, and a gap elsewhere. */
    private static double[] level(Bars bars, int from, int to, @Nullable Double price) {
        return IntStream.range(0, bars.size())
                .mapToDouble(bar -> price != null && bar >= from && bar <= to ? price : Double.NaN)
                .toArray();
    }
}

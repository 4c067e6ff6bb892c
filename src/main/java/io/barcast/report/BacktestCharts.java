package io.barcast.report;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.EquityCurves;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Empty;
import io.barcast.strategy.BacktestResult;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A backtest's charts. {@code shown} is a place in its sweep. */
record BacktestCharts(BacktestResult result, EquityCurves curves, int shown) {
    private static final String BUY_AND_HOLD = "buy and hold";
    private static final String COSTS = "Net return by cost";
    private static final String CONTROL = "control, middle 95%";

    Chart equity() {
        Chart chart = overTime(
                "Equity after costs",
                List.of(
                        new Chart.Line(BUY_AND_HOLD, Chart.Ink.GREY, Chart.Stroke.DASHED, gains(curves.buyAndHold())),
                        new Chart.Line(
                                traded(),
                                Chart.Ink.BLUE,
                                Chart.Stroke.SOLID,
                                gains(curves.byRatio().get(shown)))));
        List<EquityCurves.Band> control = curves.control();
        return control == null
                ? chart
                : chart.with(List.of(new Chart.Area(
                        CONTROL,
                        Chart.Ink.GREY,
                        chart.x().values(),
                        gains(control.get(shown).low()),
                        gains(control.get(shown).high()))));
    }

    Chart drawdown() {
        return overTime(
                "Drawdown",
                List.of(
                        new Chart.Line(BUY_AND_HOLD, Chart.Ink.GREY, Chart.Stroke.DASHED, falls(curves.buyAndHold())),
                        new Chart.Line(
                                traded(),
                                Chart.Ink.RED,
                                Chart.Stroke.FILLED,
                                falls(curves.byRatio().get(shown)))));
    }

    Chart sweep() {
        List<BacktestReport.Row> rows = result.sweep();
        return Chart.of(
                        "Net return by ratio",
                        Chart.Axis.labelled(
                                "Stop to target",
                                IntStream.range(0, rows.size())
                                        .mapToObj(this::name)
                                        .toList()),
                        Chart.Unit.PERCENT,
                        List.of(new Chart.Line(
                                "signals",
                                Chart.Ink.BLUE,
                                Chart.Stroke.DOTS,
                                Chart.values(rows, BacktestReport.Row::netReturn))))
                .with(IntStream.range(0, rows.size())
                        .mapToObj(i -> new Chart.Area(
                                CONTROL,
                                Chart.Ink.GREY,
                                new double[] {i},
                                new double[] {rows.get(i).control().returns().low()},
                                new double[] {rows.get(i).control().returns().high()}))
                        .toList());
    }

    Card costs() {
        List<BacktestReport.CostPoint> costs = result.sweep().get(0).byCost();
        if (costs == null) {
            return Card.of(
                    COSTS,
                    Empty.of("This backtest was stored without its return at other costs. Run it again to see that."));
        }
        List<Chart.Line> lines = IntStream.range(0, result.sweep().size())
                .mapToObj(i -> new Chart.Line(
                        name(i),
                        Chart.Ink.nth(i),
                        Chart.Stroke.MARKED,
                        requireNonNull(result.sweep().get(i).byCost()).stream()
                                .mapToDouble(BacktestReport.CostPoint::netReturn)
                                .toArray()))
                .toList();
        return Card.around(Chart.of(
                COSTS,
                Chart.Axis.of(
                        "Cost and slippage on each side (bp)",
                        Chart.Unit.NUMBER,
                        Chart.values(costs, BacktestReport.CostPoint::costBps)),
                Chart.Unit.PERCENT,
                lines));
    }

    private Chart overTime(String title, List<Chart.Line> lines) {
        return Chart.of(
                title,
                Chart.Axis.labelled(
                        "", curves.dates().stream().map(LocalDate::toString).toList()),
                Chart.Unit.PERCENT,
                lines);
    }

    private String traded() {
        return (result.sweep().get(shown).portfolio() == null ? "signals at " : "") + name(shown);
    }

    private String name(int row) {
        return result.sweep().get(row).name();
    }

    private static double[] gains(double[] equity) {
        return Arrays.stream(equity).map(value -> rounded(value - 1)).toArray();
    }

    /** Below the highest value so far, the starting capital included. */
    private static double[] falls(double[] equity) {
        double[] falls = new double[equity.length];
        double peak = 1;
        for (int day = 0; day < equity.length; day++) {
            peak = Math.max(peak, equity[day]);
            falls[day] = rounded(equity[day] / peak - 1);
        }
        return falls;
    }

    /** More digits would only lengthen the page. */
    private static double rounded(double fraction) {
        return Math.rint(fraction * 1e6) / 1e6;
    }
}

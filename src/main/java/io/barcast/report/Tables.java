package io.barcast.report;

import io.barcast.backtest.Conclusion;
import io.barcast.model.Scores;
import io.barcast.support.Text;
import io.barcast.task.BacktestResult;
import io.barcast.task.ForecastResult;
import io.barcast.task.Skipped;
import io.barcast.task.TrainResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Results as tables and sentences, the same in the terminal and in the report. */
public final class Tables {
    private Tables() {}

    public static Table sweep(BacktestResult result) {
        return Table.of(
                result.sweep(),
                row -> List.of(
                        Conclusion.ratioName(row.ratio()),
                        Text.format("%,d", row.trades()),
                        Text.share(row.winRate()),
                        Text.change(row.netReturn()),
                        Text.change(row.netReturnInterval().low()) + " to "
                                + Text.change(row.netReturnInterval().high()),
                        Text.change(row.control().medianReturn()),
                        Text.format("%.3f", row.control().pValue()),
                        row.verdict() == null ? "none" : row.verdict().label()),
                "Ratio",
                "Trades",
                "Win rate",
                "Net return",
                "95% interval",
                "Control",
                "p",
                "Verdict");
    }

    static Table risk(BacktestResult result) {
        return Table.of(
                result.sweep(),
                row -> List.of(
                        Conclusion.ratioName(row.ratio()),
                        Text.change(row.grossReturn()),
                        Text.change(row.weeklyReturn()),
                        figure(row.sharpe()),
                        Text.share(row.maxDrawdown()),
                        Text.share(row.exposure()),
                        figure(row.breakEvenCostBps()),
                        Text.format(
                                "%,d / %,d", row.longs().trades(), row.shorts().trades()),
                        Text.share(row.ambiguous().share())),
                "Ratio",
                "Gross return",
                "A week",
                "Sharpe",
                "Drawdown",
                "Exposure",
                "Break-even cost (bp)",
                "Long / short",
                "Ambiguous");
    }

    static Table symbols(BacktestResult result) {
        List<String> headings = new ArrayList<>(List.of("Symbol", "Buy and hold"));
        result.sweep().forEach(row -> headings.add(Conclusion.ratioName(row.ratio())));
        return new Table(
                headings,
                result.symbols().stream()
                        .map(row -> Stream.concat(
                                        Stream.of(row.symbol(), Text.change(row.buyAndHold())),
                                        row.netReturn().stream().map(Text::change))
                                .toList())
                        .toList());
    }

    static Table forecasts(ForecastResult result) {
        return Table.of(
                result.forecasts(),
                row -> List.of(
                        row.symbol(),
                        row.timestamp(),
                        Text.format("%,.2f", row.close()),
                        Text.change(row.move()),
                        row.signal().label()),
                "Symbol",
                "Last bar",
                "Close",
                "Median move",
                "Signal");
    }

    static Table skipped(List<Skipped> skipped) {
        return Table.of(skipped, one -> List.of(one.symbol(), one.reason()), "Symbol", "Why");
    }

    static Table coverage(Scores scores) {
        return new Table(
                Stream.concat(Stream.of("Quantile"), scores.quantiles().stream().map(Text::share))
                        .toList(),
                List.of(Stream.concat(
                                Stream.of("Outcomes below it"),
                                scores.coverage().stream().map(Text::share))
                        .toList()));
    }

    public static String skill(Scores scores) {
        int last = scores.quantiles().size() - 1;
        return Text.format(
                "On %,d windows, pinball loss is %.3f times the seasonal baseline's and %.3f times the random walk's"
                        + " (below 1 is better). The %.0f%% band held %s of outcomes.",
                scores.windows(),
                scores.pinball() / scores.seasonalPinball(),
                scores.pinball() / scores.randomWalkPinball(),
                100 * (scores.quantiles().get(last) - scores.quantiles().get(0)),
                Text.share(scores.coverage().get(last) - scores.coverage().get(0)));
    }

    public static String training(TrainResult result) {
        return Text.format(
                "%s has %,d parameters, and took %,d steps on %d symbols at %,.0f windows a second (%s). %s",
                result.model(),
                result.parameters(),
                result.steps(),
                result.symbols(),
                result.windowsPerSecond(),
                result.compute(),
                result.bestStep() == 0
                        ? "Training never beat the baseline on validation, so the model forecasts the baseline."
                        : Text.format("The weights of step %,d did best on validation.", result.bestStep()));
    }

    private static String figure(@Nullable Double value) {
        return value == null ? "-" : Text.format("%.2f", value);
    }
}

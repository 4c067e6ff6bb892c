package io.barcast.report;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Conclusion;
import io.barcast.backtest.Gate;
import io.barcast.backtest.Verdict;
import io.barcast.experiment.ComparisonResult;
import io.barcast.forecast.Scores;
import io.barcast.report.html.Phrase;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.ForecastResult;
import io.barcast.support.Table;
import io.barcast.support.Text;
import io.barcast.training.TrainResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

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

    /** Signals first. */
    static Table forecasts(ForecastResult result) {
        return Table.of(
                SignalGrids.ranked(result),
                row -> List.of(
                        row.symbol(),
                        row.timestamp(),
                        Phrase.price(row.close()).text(),
                        Text.change(row.move()),
                        row.blockedBy().isEmpty()
                                ? row.signal().label()
                                : "blocked by "
                                        + row.blockedBy().stream()
                                                .map(Gate::label)
                                                .collect(Collectors.joining(", ")),
                        row.bracket() == null
                                ? ""
                                : Phrase.price(row.bracket().target()).text(),
                        row.bracket() == null || row.bracket().stop() == null
                                ? ""
                                : Phrase.price(row.bracket().stop()).text()),
                "Symbol",
                "Last bar",
                "Close",
                "Median move",
                "Signal",
                "Target",
                "Stop");
    }

    /** Losses are relative to the seasonal baseline's. */
    static Table comparison(ComparisonResult result) {
        return Table.of(
                result.rows(),
                row -> {
                    Optional<ComparisonResult.Tested> test = Optional.ofNullable(row.test());
                    Optional<BacktestReport.Row> traded = test.map(one -> BacktestView.featured(one.sweep()));
                    return List.of(
                            row.name(),
                            row.trained() == null
                                    ? ""
                                    : Text.format("%.4f", row.trained().scores().relativeLoss()),
                            test.map(ComparisonResult.Tested::forecast)
                                    .map(scores -> Text.format("%.4f", scores.relativeLoss()))
                                    .orElse(""),
                            traded.map(one -> Conclusion.ratioName(one.ratio())).orElse(""),
                            traded.map(one -> Text.format("%,d", one.trades())).orElse(""),
                            traded.map(one -> Text.change(one.netReturn())).orElse(""),
                            requireNonNullElse(
                                    row.failure(),
                                    test.map(one -> BacktestView.overall(one.sweep()))
                                            .map(Verdict::label)
                                            .orElse("")));
                },
                "Name",
                "Validation loss",
                "Test loss",
                "Ratio",
                "Trades",
                "Net return",
                "Verdict");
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
                        ? "Training never improved on where it began, so the model forecasts what it did before its first step."
                        : Text.format("The weights of step %,d did best on validation.", result.bestStep()));
    }
}

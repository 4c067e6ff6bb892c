package io.barcast.report;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Gate;
import io.barcast.backtest.NightlySignal;
import io.barcast.backtest.Verdict;
import io.barcast.experiment.ComparisonResult;
import io.barcast.forecast.Scores;
import io.barcast.report.html.Phrase;
import io.barcast.strategy.BacktestResult;
import io.barcast.support.Table;
import io.barcast.support.Text;
import io.barcast.training.TrainResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Results as tables and sentences, the same in the terminal and in the report. */
public final class Tables {
    private Tables() {}

    static Table<?> sweep(BacktestResult result) {
        return Table.of(result.sweep())
                .column(result.sweep().get(0).portfolio() == null ? "Ratio" : "Portfolio", row -> row.name())
                .column("Trades", row -> Text.format("%,d", row.trades()))
                .column("Win rate", row -> Text.share(row.winRate()))
                .column("Net return", row -> Text.change(row.netReturn()))
                .column(
                        "95% interval",
                        row -> Text.change(row.netReturnInterval().low()) + " to "
                                + Text.change(row.netReturnInterval().high()))
                .column("Control", row -> Text.change(row.control().medianReturn()))
                .column("p", row -> Text.format("%.3f", row.control().pValue()))
                .column(
                        "Verdict",
                        row -> row.verdict() == null ? "none" : row.verdict().label());
    }

    static Table<?> forecasts(List<NightlySignal> forecasts) {
        return Table.of(forecasts)
                .column("Symbol", row -> row.symbol())
                .column("Last bar", row -> row.timestamp())
                .column("Close", row -> Phrase.price(row.close()).text())
                .column("Median move", row -> Text.change(row.move()))
                .column("Signal", Tables::signal)
                .column(
                        "Target",
                        row -> row.bracket() == null
                                ? ""
                                : Text.change(row.distanceTo(row.bracket().target())))
                .column(
                        "Stop",
                        row -> row.bracket() == null || row.bracket().stop() == null
                                ? ""
                                : Text.change(row.distanceTo(row.bracket().stop())));
    }

    /** Losses are relative to the seasonal baseline's. */
    static Table<?> comparison(ComparisonResult result) {
        return Table.of(result.rows())
                .column("Name", ComparisonResult.Entry::name)
                .column(
                        "Validation loss",
                        row -> loss(Optional.ofNullable(row.trained()).map(ComparisonResult.Trained::scores)))
                .column(
                        "Test loss",
                        row -> loss(Optional.ofNullable(row.test()).map(ComparisonResult.Tested::forecast)))
                .column("Ratio", ofFeatured(row -> row.name()))
                .column("Trades", ofFeatured(row -> Text.format("%,d", row.trades())))
                .column("Net return", ofFeatured(row -> Text.change(row.netReturn())))
                .column(
                        "Verdict",
                        row -> requireNonNullElse(
                                row.failure(),
                                Optional.ofNullable(row.test())
                                        .map(one -> BacktestView.overall(one.sweep()))
                                        .map(Verdict::label)
                                        .orElse("")));
    }

    private static String loss(Optional<Scores> scores) {
        return scores.map(found -> Text.format("%.4f", found.relativeLoss())).orElse("");
    }

    private static Function<ComparisonResult.Entry, String> ofFeatured(Function<BacktestReport.Row, String> cell) {
        return row -> row.test() == null
                ? ""
                : cell.apply(BacktestView.featured(row.test().sweep()));
    }

    /** The side, or the gates that blocked it. */
    public static String signal(NightlySignal forecast) {
        List<String> gates = forecast.blockedBy().stream().map(Gate::label).toList();
        return gates.isEmpty() ? forecast.signal().label() : "blocked by " + String.join(", ", gates);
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

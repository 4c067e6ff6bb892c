package io.barcast.report;

import io.barcast.bars.Skipped;
import io.barcast.experiment.ComparisonResult;
import io.barcast.forecast.Scores;
import io.barcast.ingest.IngestResult;
import io.barcast.queue.Job;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.ForecastResult;
import io.barcast.support.Table;
import io.barcast.support.Text;
import io.barcast.training.TrainResult;
import java.util.List;
import java.util.Set;

/** A finished job's result in a few lines, for the terminal. */
public final class Summaries {
    private static final int FORECAST_ROWS = 8;

    private Summaries() {}

    public static String of(Job job) {
        String summary = switch (job.kind()) {
            case INGEST -> ingest(job.resultAs(IngestResult.class));
            case TRAIN -> train(job.resultAs(TrainResult.class));
            case FORECAST -> forecast(job.resultAs(ForecastResult.class));
            case SWEEP, WALK_FORWARD -> comparison(job.resultAs(ComparisonResult.class));
            case SHARD -> "The parent job has the results.";
            case BACKTEST -> backtest(job.resultAs(BacktestResult.class));
        };
        return summary.strip();
    }

    private static String ingest(IngestResult result) {
        return Text.format(
                "%,d %srows of %d symbols: %,d added, %,d replaced, %,d unchanged, %,d dropped%s.",
                result.rows(),
                result.generated() ? "generated " : "",
                result.symbols().values().stream()
                        .flatMap(Set::stream)
                        .distinct()
                        .count(),
                result.added(),
                result.replaced(),
                result.unchanged(),
                result.dropped().values().stream().mapToLong(Long::longValue).sum(),
                result.dropped().isEmpty() ? "" : " " + result.dropped());
    }

    private static String train(TrainResult result) {
        TrainResult.Decision decision = result.promotion();
        return Tables.training(result).replace("). ", ").\n") + "\n"
                + (decision == null
                        ? ""
                        : (decision.promoted() ? "It is promoted: " : "It is not promoted: ") + decision.reason()
                                + ".\n")
                + skipped(result.skipped());
    }

    private static String forecast(ForecastResult result) {
        Table all = Tables.forecasts(result);
        int shown = Math.min(all.rows().size(), FORECAST_ROWS);
        return new Table(all.headings(), all.rows().subList(0, shown)).text() + "\n"
                + (shown < all.rows().size() ? "... and " + (all.rows().size() - shown) + " more\n" : "")
                + skipped(result.skipped());
    }

    private static String backtest(BacktestResult result) {
        Scores scores = result.forecast();
        return "From " + result.range() + ", buying and holding returned " + Text.change(result.buyAndHold()) + ".\n"
                + (scores == null ? "" : Tables.skill(scores).replace("). ", ").\n") + "\n")
                + skipped(result.skipped())
                + "\n" + Tables.sweep(result).text() + "\n\n"
                + result.conclusion() + "\n"
                + String.join("\n", result.notes());
    }

    private static String comparison(ComparisonResult result) {
        return Tables.comparison(result).text() + "\n\n" + result.conclusion() + "\n"
                + String.join("\n", result.notes());
    }

    private static String skipped(List<Skipped> skipped) {
        return skipped.isEmpty()
                ? ""
                : "Skipped: " + Text.some(skipped.stream().map(Skipped::symbol).toList()) + ".\n";
    }
}

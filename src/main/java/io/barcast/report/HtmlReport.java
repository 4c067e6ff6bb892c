package io.barcast.report;

import static java.util.Objects.requireNonNull;

import io.barcast.queue.Job;
import io.barcast.report.html.Card;
import io.barcast.report.html.Code;
import io.barcast.report.html.Page;
import io.barcast.report.html.Templates;
import io.barcast.strategy.ForecastResult;
import io.barcast.strategy.Stores;
import io.barcast.support.Json;
import io.barcast.training.TrainResult;
import java.util.List;

/** One job as a single HTML file that loads nothing else. */
record HtmlReport(Stores stores) {
    private static final int ALL_ROWS = Integer.MAX_VALUE;

    String render(Job job) {
        Page page = switch (job.kind()) {
            case BACKTEST -> new BacktestView(stores, job, null).page(ALL_ROWS);
            case FORECAST -> forecast(job);
            case TRAIN -> training(job.resultAs(TrainResult.class));
            case SWEEP, WALK_FORWARD -> new ComparisonView(job).page();
            case INGEST, SHARD -> throw new IllegalArgumentException("such a job has no report");
        };
        return Templates.standalone(page.followedBy(List.of(
                Card.shut("What job " + job.id() + " ran", new Code(Json.pretty(requireNonNull(job.resolved())))))));
    }

    /** A file has room for one symbol's fans. They are the first's, as in a backtest's report. */
    private Page forecast(Job job) {
        String first = job.resultAs(ForecastResult.class).forecasts().get(0).symbol();
        return new ForecastView(stores, job).page(first, ALL_ROWS);
    }

    private Page training(TrainResult result) {
        return new ModelView(stores.models().details(result.model()))
                .page(ALL_ROWS)
                .followedBy(List.of(ModelView.headline(result)))
                .followedBy(Parts.skipped(result.skipped(), ALL_ROWS));
    }
}

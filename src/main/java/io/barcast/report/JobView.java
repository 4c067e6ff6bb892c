package io.barcast.report;

import static java.util.Objects.requireNonNull;

import io.barcast.experiment.SweepSpec;
import io.barcast.experiment.WalkForwardSpec;
import io.barcast.ingest.IngestSpec;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Code;
import io.barcast.report.html.Page;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.ForecastSpec;
import io.barcast.strategy.ShardSpec;
import io.barcast.support.Download;
import io.barcast.support.Json;
import io.barcast.training.TrainSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** How the result of a job that has succeeded is shown. A kind with no view of its own is shown as its JSON. */
public interface JobView {
    /** Tables in a report are whole. */
    int ALL_ROWS = Integer.MAX_VALUE;

    static JobView of(Job job) {
        return Map.<JobKind, Function<Job, JobView>>of(
                        IngestSpec.KIND, IngestJobView::new,
                        TrainSpec.KIND, TrainJobView::new,
                        ForecastSpec.KIND, ForecastJobView::new,
                        BacktestSpec.KIND, BacktestJobView::new,
                        SweepSpec.KIND, ComparisonJobView::new,
                        WalkForwardSpec.KIND, ComparisonJobView::new,
                        ShardSpec.KIND, ShardJobView::new)
                .getOrDefault(job.kind(), other -> () -> Json.pretty(requireNonNull(other.result())))
                .apply(job);
    }

    /** A few lines for the terminal. */
    String summary();

    /** The top of the job's page. */
    default List<Block> outcome(ViewData data) {
        return List.of(Card.of("Result", new Code(summary())));
    }

    /** Whether the result rests on generated bars. */
    default boolean generated() {
        return false;
    }

    /** The page that is exported as the job's report, if it has one. */
    default Optional<Supplier<Page>> report(ViewData data) {
        return Optional.empty();
    }

    /** The job's other exports. */
    default Map<Export, Download> files(ViewData data) {
        return Map.of();
    }
}

package io.barcast.report;

import io.barcast.experiment.ComparisonResult;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Page;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A finished sweep or walk-forward. */
record ComparisonJobView(Job job, ComparisonResult result) implements JobView {
    ComparisonJobView(Job job) {
        this(job, job.resultAs(ComparisonResult.class));
    }

    @Override
    public String summary() {
        return Tables.comparison(result).text() + "\n\n" + result.conclusion() + "\n"
                + String.join("\n", result.notes());
    }

    @Override
    public List<Block> outcome(ViewData data) {
        return new ComparisonView(job).blocks();
    }

    @Override
    public Optional<Supplier<Page>> report(ViewData data) {
        return Optional.of(new ComparisonView(job)::page);
    }

    @Override
    public boolean generated() {
        return result.generated();
    }
}

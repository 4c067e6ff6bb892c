package io.barcast.report;

import io.barcast.ingest.IngestResult;
import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.support.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A finished ingest. */
record IngestJobView(IngestResult result) implements JobView {
    IngestJobView(Job job) {
        this(job.resultAs(IngestResult.class));
    }

    @Override
    public String summary() {
        return Text.format(
                "%,d %srows of %d symbols: %,d added, %,d replaced, %,d unchanged, %,d dropped%s.%s",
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
                result.dropped().isEmpty() ? "" : " " + result.dropped(),
                result.findings().lines().stream().map(line -> "\n" + line).collect(Collectors.joining()));
    }

    @Override
    public List<Block> outcome(ViewData data) {
        return IngestView.blocks(result);
    }

    @Override
    public boolean generated() {
        return result.generated();
    }
}

package io.barcast.report;

import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Tone;
import io.barcast.support.Download;
import io.barcast.support.NotFoundException;
import java.util.List;
import java.util.Map;

/** A finished shard, whose forecasts have become its parent's. */
record ShardJobView(Job job) implements JobView {
    @Override
    public String summary() {
        return "The parent job has the results.";
    }

    @Override
    public List<Block> outcome(ViewData data) {
        return List.of(new Callout(Tone.GOOD, "Done", "Job " + job.parent() + " has the results."));
    }

    @Override
    public Map<Export, Download> files(ViewData data) {
        throw new NotFoundException("job " + job.id() + " is a shard; export from job " + job.parent());
    }
}

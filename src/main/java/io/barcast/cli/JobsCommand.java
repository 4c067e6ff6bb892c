package io.barcast.cli;

import io.barcast.app.JobCatalog;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPage;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobState;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "jobs",
        description = "List jobs, newest first.",
        footer = {"barcast jobs --state failed", "barcast jobs --kind train --limit 5 --json"})
final class JobsCommand extends SessionCommand {
    static final class Kinds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return JobCatalog.TYPES.labels().iterator();
        }
    }

    @Mixin
    JobFormat format;

    @Option(names = "--state", paramLabel = "S", description = "One of ${COMPLETION-CANDIDATES}.")
    @Nullable
    JobState state;

    @Option(
            names = "--kind",
            paramLabel = "K",
            completionCandidates = Kinds.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    @Nullable
    JobKind kind;

    @Option(names = "--schedule", paramLabel = "NAME", description = "Only this schedule's jobs.")
    @Nullable
    String schedule;

    @Option(names = "--parent", paramLabel = "ID", description = "Only this job's children.")
    @Nullable
    Long parent;

    @Option(names = "--before", paramLabel = "ID", description = "Only jobs with a lower id.")
    @Nullable
    Long before;

    @Option(names = "--limit", paramLabel = "N", description = "From 1 to 1000. Default: 50.")
    int limit = JobQuery.USUAL_LIMIT;

    @Override
    int run(Session session) throws IOException {
        var query = new JobQuery(state, kind, schedule, parent, before, limit);
        JobPage page = session.jobs().list(query);
        format.print(page.jobs());
        if (page.next() != null) {
            System.err.println("For older jobs, add --before " + page.next());
        }
        return ExitCode.SUCCESS;
    }
}

package io.barcast.cli;

import io.barcast.queue.Job;
import io.barcast.report.JobTitles;
import io.barcast.report.JobView;
import io.barcast.support.Json;
import io.barcast.support.Table;
import io.barcast.support.Text;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Option;

/** Jobs as tables for people, or as JSON for programs. */
final class JobFormat {
    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    int print(List<Job> jobs) throws IOException {
        return Output.print(json ? Json.pretty(jobs) : table(jobs));
    }

    int print(Job job) throws IOException {
        return Output.print(json ? Json.pretty(job) : table(List.of(job)) + details(job));
    }

    private static String table(List<Job> jobs) {
        return Table.of(jobs)
                .column("ID", job -> Long.toString(job.id()))
                .column("KIND", job -> job.kind().label())
                .column("STATE", job -> job.state().label())
                .column("MODEL", job -> JobTitles.model(job).orElse("-"))
                .column("ATTEMPTS", job -> Integer.toString(job.attempts().size()))
                .column(
                        "CREATED",
                        job -> job.createdAt().truncatedTo(ChronoUnit.SECONDS).toString())
                .column("STATUS", job -> status(job))
                .text();
    }

    private static String status(Job job) {
        if (job.failure() != null) {
            return job.failure().reason().label();
        }
        if (job.finishedAt() != null) {
            return "after "
                    + Text.duration(
                            Duration.between(job.createdAt(), job.finishedAt()).toSeconds());
        }
        return ProgressBar.describe(job);
    }

    private static String details(Job job) {
        var text = new StringBuilder();
        if (job.failure() != null && job.attempts().isEmpty()) {
            text.append("\n\n" + job.failure().message());
        }
        for (Job.Attempt attempt : job.attempts()) {
            if (attempt.failure() != null) {
                text.append("\n\nAttempt " + attempt.number() + ": "
                        + attempt.failure().message());
            }
        }
        return job.result() == null
                ? text.toString()
                : text + "\n\n" + JobView.of(job).summary().strip();
    }
}

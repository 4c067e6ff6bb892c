package io.barcast.cli;

import io.barcast.queue.Job;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a job as it stands, or with {@code --wait} as it ends. */
final class JobOutcome {
    @Option(names = "--wait", description = "Wait for its end, and work it here if no server does.")
    boolean waits;

    @Mixin
    JobFormat format;

    @Mixin
    Watching watching;

    int print(Session session, Job job) throws IOException {
        if (!waits) {
            return format.print(job);
        }
        Job ended = watching.await(session, job.id());
        format.print(ended);
        return ExitCode.of(ended);
    }
}

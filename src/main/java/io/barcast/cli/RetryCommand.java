package io.barcast.cli;

import io.barcast.job.Job;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "retry",
        description = "Queue a failed or cancelled job again, with the jobs that failed for want of it.")
final class RetryCommand extends SessionCommand {
    @Parameters(paramLabel = "ID")
    long id;

    @Mixin
    JobFormat format;

    @Option(names = "--wait", description = "Wait for its end, and work it here if no server does.")
    boolean waits;

    @Override
    int run(Session session) throws IOException {
        Job job = session.jobs().retry(id);
        if (!waits) {
            return format.print(job);
        }
        Job ended = Foreground.await(session, id);
        format.print(ended);
        return ExitCode.of(ended);
    }
}

package io.barcast.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "retry",
        description = "Queue a failed or cancelled job again, with the jobs that failed for want of it.",
        footer = "barcast retry 12 --wait")
final class RetryCommand extends SessionCommand {
    @Parameters(paramLabel = "ID", description = "The job's id, which it keeps.")
    long id;

    @Mixin
    JobOutcome outcome;

    @Override
    int run(Session session) throws IOException {
        return outcome.print(session, session.jobs().retry(id));
    }
}

package io.barcast.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "job",
        description = "Show one job, with its result or the cause of its failure.",
        footer = {"barcast job 12", "barcast job 12 --wait --json"})
final class JobCommand extends SessionCommand {
    @Parameters(paramLabel = "ID", description = "The job's id.")
    long id;

    @Mixin
    JobOutcome outcome;

    @Override
    int run(Session session) throws IOException {
        return outcome.print(session, session.jobs().get(id));
    }
}

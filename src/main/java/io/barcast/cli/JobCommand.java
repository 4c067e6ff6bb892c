package io.barcast.cli;

import io.barcast.job.Job;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "job", description = "Show one job.")
final class JobCommand extends SessionCommand {
    @Parameters(paramLabel = "ID")
    long id;

    @Mixin
    JobFormat format;

    @Option(names = "--wait", description = "Wait for its end, and work it here if no server does.")
    boolean waits;

    @Override
    int run(Session session) throws IOException {
        Job job = waits ? Foreground.await(session, id) : session.jobs().get(id);
        format.print(job);
        return waits ? ExitCode.of(job) : ExitCode.SUCCESS;
    }
}

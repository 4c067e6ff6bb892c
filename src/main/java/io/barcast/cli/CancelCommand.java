package io.barcast.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "cancel", description = "Cancel a job that has not ended.", footer = "barcast cancel 12")
final class CancelCommand extends SessionCommand {
    @Parameters(paramLabel = "ID", description = "The job's id.")
    long id;

    @Mixin
    JobFormat format;

    @Override
    int run(Session session) throws IOException {
        return format.print(session.jobs().cancel(id));
    }
}

package io.barcast.cli;

import io.barcast.job.Job;
import io.barcast.job.JobSpec;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "submit", description = "Queue a job.")
final class SubmitCommand extends SessionCommand {
    @Mixin
    SpecArguments arguments;

    @Mixin
    JobFormat format;

    @Option(names = "--wait", description = "Wait for its end, and work it here if no server does.")
    boolean waits;

    @Override
    int run(Session session) throws IOException {
        JobSpec spec = arguments.spec();
        Job job = session.jobs().submit(spec, arguments.files());
        if (!waits) {
            return format.print(job);
        }
        Job ended = Foreground.await(session, job.id());
        format.print(ended);
        return ExitCode.of(ended);
    }
}

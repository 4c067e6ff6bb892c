package io.barcast.cli;

import io.barcast.job.Job;
import io.barcast.job.Submission;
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
        Submission submission = arguments.read();
        Job job = session.jobs().submit(submission);
        if (!waits) {
            return format.print(job);
        }
        Job ended = Foreground.await(session, job.id());
        format.print(ended);
        return ExitCode.of(ended);
    }
}

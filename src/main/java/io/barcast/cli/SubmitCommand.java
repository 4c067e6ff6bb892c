package io.barcast.cli;

import io.barcast.queue.Submission;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "submit",
        description = "Queue a job.",
        footer = {
            "barcast submit examples/train-helios.json       # for a server to work",
            "barcast submit examples/forecast.yaml --wait    # and see it to its end"
        })
final class SubmitCommand extends SessionCommand {
    @Mixin
    SpecArguments arguments;

    @Mixin
    JobOutcome outcome;

    @Override
    int run(Session session) throws IOException {
        Submission submission = arguments.read();
        return outcome.print(session, session.jobs().submit(submission));
    }
}

package io.barcast.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Record a job, work it to the end, and print it as JSON.",
        footer = {
            "barcast run examples/train-helios.json",
            "echo '{\"kind\": \"forecast\", \"model\": \"helios\"}' | barcast run -",
            "barcast run rules.yaml --signals mine.csv"
        })
final class RunCommand extends SessionCommand {
    @Mixin
    SpecArguments arguments;

    @Mixin
    Watching watching;

    @Option(names = "--json", description = "Accepted for uniformity; the output is always JSON.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        return Output.printEnded(watching.run(session, arguments.read()));
    }
}

package io.barcast.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Record a job, work it to the end, and print it as JSON. Ctrl-C cancels it.")
final class RunCommand extends SessionCommand {
    @Mixin
    SpecArguments arguments;

    @Option(names = "--json", hidden = true)
    boolean json;

    @Override
    int run(Session session) throws IOException {
        return Output.printEnded(Foreground.run(session, arguments.spec(), arguments.files()));
    }
}

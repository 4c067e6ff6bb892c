package io.barcast.cli;

import io.barcast.job.LogLine;
import io.barcast.support.Json;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "logs", description = "Print a job's log.")
final class LogsCommand extends SessionCommand {
    @Parameters(paramLabel = "ID")
    long id;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        List<LogLine> lines = session.jobs().allLogs(id, 0);
        if (json) {
            return Output.print(Json.pretty(lines));
        }
        for (LogLine line : lines) {
            Output.print(
                    line.time().truncatedTo(ChronoUnit.SECONDS) + " attempt " + line.attempt() + ": " + line.text());
        }
        return ExitCode.SUCCESS;
    }
}

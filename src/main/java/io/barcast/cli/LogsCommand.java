package io.barcast.cli;

import io.barcast.queue.JobService;
import io.barcast.queue.LogLine;
import io.barcast.support.Json;
import io.barcast.support.Threads;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "logs",
        description = "Print a job's log.",
        footer = {"barcast logs 12", "barcast logs 12 --follow"})
final class LogsCommand extends SessionCommand {
    private static final Duration PAUSE = Duration.ofMillis(500);

    @Parameters(paramLabel = "ID", description = "The job's id.")
    long id;

    @Option(
            names = {"-f", "--follow"},
            description = "Go on until the job has ended.")
    boolean follow;

    @Option(names = "--json", description = "Print JSON: a list, or with --follow an object to a line.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        JobService jobs = session.jobs();
        if (json && !follow) {
            return Output.print(Json.pretty(jobs.allLogs(id, 0)));
        }
        long last = 0;
        while (true) {
            // Asked first, so that the lines which came with the job's end are not missed.
            boolean ends = !follow || jobs.get(id).state().isFinal();
            for (LogLine line : jobs.allLogs(id, last)) {
                last = line.id();
                Output.print(
                        json
                                ? Json.write(line)
                                : line.time().truncatedTo(ChronoUnit.SECONDS) + " attempt " + line.attempt() + ": "
                                        + line.text());
            }
            if (ends) {
                return ExitCode.SUCCESS;
            }
            Threads.sleep(PAUSE);
        }
    }
}

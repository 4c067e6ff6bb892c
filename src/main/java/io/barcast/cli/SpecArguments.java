package io.barcast.cli;

import io.barcast.app.JobCatalog;
import io.barcast.queue.Submission;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that describe a job. */
final class SpecArguments {
    @Parameters(paramLabel = "SPEC", description = "A JSON or YAML file, or - for standard input.")
    Path spec;

    @Option(names = "--signals", paramLabel = "FILE", description = "A CSV of timestamp,symbol,move to backtest.")
    @Nullable
    Path signals;

    @Option(
            names = "--idempotency-key",
            paramLabel = "KEY",
            description = "Repeating the command with this key gives the same job.")
    @Nullable
    String key;

    Submission read() throws IOException {
        try (InputStream in =
                spec.toString().equals("-") ? System.in : Inputs.file(spec).open()) {
            return new Submission(
                    JobCatalog.TYPES.read(in), signals == null ? List.of() : List.of(Inputs.file(signals)), key);
        }
    }
}

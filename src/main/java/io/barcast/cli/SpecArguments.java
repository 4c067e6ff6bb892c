package io.barcast.cli;

import io.barcast.job.JobSpec;
import io.barcast.support.Source;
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

    JobSpec spec() throws IOException {
        try (InputStream in =
                spec.toString().equals("-") ? System.in : Inputs.file(spec).open()) {
            return JobSpec.read(in);
        }
    }

    List<Source> files() throws IOException {
        return signals == null ? List.of() : List.of(Inputs.file(signals));
    }
}

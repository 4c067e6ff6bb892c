package io.barcast.cli;

import io.barcast.report.Export;
import io.barcast.support.Download;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Print a job's forecasts or trades (CSV), weights (safetensors) or report (HTML).",
        footer = {"barcast export 12 trades > trades.csv", "barcast export 12 report -o report.html"})
final class ExportCommand extends SessionCommand {
    @Parameters(index = "0", paramLabel = "ID", description = "The job's id.")
    long id;

    @Parameters(index = "1", paramLabel = "WHAT", description = "One of ${COMPLETION-CANDIDATES}.")
    Export what;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file.")
    @Nullable
    Path output;

    @Override
    int run(Session session) throws IOException {
        Download.Body body = session.exports().export(id, what).body();
        return output == null ? Output.print(body) : Output.save(body, output);
    }
}

package io.barcast.cli;

import io.barcast.report.Download;
import io.barcast.report.Export;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Print a job's forecasts or trades (CSV), weights (safetensors) or report (HTML).")
final class ExportCommand extends SessionCommand {
    @Parameters(index = "0", paramLabel = "ID")
    long id;

    @Parameters(index = "1", paramLabel = "WHAT", description = "forecasts, trades, weights or report.")
    Export what;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file.")
    @Nullable
    Path output;

    @Override
    int run(Session session) throws IOException {
        Download.Body body = session.jobs().export(id, what).body();
        return output == null ? Output.print(body) : Output.save(body, output);
    }
}

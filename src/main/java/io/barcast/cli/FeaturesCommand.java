package io.barcast.cli;

import io.barcast.model.Preset;
import io.barcast.report.BarExports;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "features",
        description = "Print a symbol's unscaled input channels as CSV, from the end of their warm-up.")
final class FeaturesCommand extends SessionCommand {
    @Parameters(paramLabel = "SYMBOL")
    String symbol;

    @Option(names = "--preset", paramLabel = "P", required = true, description = "helios or nova.")
    Preset preset;

    @Override
    int run(Session session) throws IOException {
        return Output.print(new BarExports(session.local().stores().bars())
                .features(symbol, preset)
                .body());
    }
}

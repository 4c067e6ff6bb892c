package io.barcast.cli;

import io.barcast.forecast.Preset;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "features",
        description = "Print a symbol's unscaled input channels as CSV, from the end of their warm-up.",
        footer = "barcast features AAPL --preset helios")
final class FeaturesCommand extends SessionCommand {
    @Parameters(paramLabel = "SYMBOL", description = "A stored symbol.")
    String symbol;

    @Option(names = "--preset", paramLabel = "P", required = true, description = "One of ${COMPLETION-CANDIDATES}.")
    Preset preset;

    @Override
    int run(Session session) throws IOException {
        return Output.print(session.market().features(symbol, preset).body());
    }
}

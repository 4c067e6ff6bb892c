package io.barcast.cli;

import io.barcast.bars.CoverageReport;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "coverage",
        description = "Show each symbol's range, gaps and moves of over 50%%.",
        footer = {"barcast coverage", "barcast coverage --universe growth --interval 1d --json"})
final class CoverageCommand extends SessionCommand {
    @Parameters(paramLabel = "SYMBOL", arity = "0..*", description = "Default: all.")
    List<String> symbols = List.of();

    @Option(names = "--universe", paramLabel = "NAME", description = "The symbols of a named list.")
    @Nullable
    String universe;

    @Option(
            names = "--interval",
            paramLabel = "I",
            description = "1m, 5m, 15m, 30m, 1h, 1d or 1w. Default: each that is loaded.")
    @Nullable
    Interval interval;

    @Option(names = "--json", description = "For programs, with up to 20 gaps and moves for each symbol.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        CoverageReport.Result result = session.market().coverage(symbols, universe, interval);
        return Output.print(json ? Json.pretty(result) : result.text());
    }
}

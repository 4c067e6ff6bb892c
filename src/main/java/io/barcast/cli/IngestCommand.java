package io.barcast.cli;

import io.barcast.barfile.DateOrder;
import io.barcast.job.IngestSpec;
import io.barcast.job.JobKind;
import io.barcast.market.Interval;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ingest", description = "Load CSV files or folders of bars, all or none, and print the finished job.")
final class IngestCommand extends SessionCommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Columns: timestamp,symbol,open,high,low,close,volume.")
    List<Path> paths;

    @Option(names = "--symbol", paramLabel = "S", description = "The symbol of files that have no symbol column.")
    @Nullable
    String symbol;

    @Option(
            names = "--zone",
            paramLabel = "Z",
            description = "The zone of times that have none. Default: America/New_York.")
    @Nullable
    String zone;

    @Option(names = "--interval", paramLabel = "I", description = "1m, 5m, 1d or 1w. Default: inferred.")
    @Nullable
    Interval interval;

    @Option(
            names = "--date-order",
            paramLabel = "O",
            description = "month-first or day-first, where a file does not show it.")
    @Nullable
    DateOrder dateOrder;

    @Override
    int run(Session session) throws IOException {
        var spec = new IngestSpec(JobKind.INGEST, symbol, zone, interval, dateOrder, null);
        return Output.printEnded(Foreground.run(session, spec, Inputs.barFiles(paths)));
    }
}

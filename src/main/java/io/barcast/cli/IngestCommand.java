package io.barcast.cli;

import io.barcast.barfile.DateOrder;
import io.barcast.barfile.NumberStyle;
import io.barcast.barfile.Stamps;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.queue.Submission;
import io.barcast.support.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "ingest",
        description = "Load files or folders of bars, splits and dividends, and print the finished job.",
        footer = {
            "barcast ingest bars/ --dry-run    # how each file would be read",
            "barcast ingest bars/",
            "barcast ingest prices.csv --symbol ACME --zone UTC",
            "barcast ingest                    # what is new in the nightly sources"
        })
final class IngestCommand extends SessionCommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "0..*",
            description = "CSV, TSV, gzip, zip or Parquet; all load, or none. Default: the nightly sources.")
    List<Path> paths = List.of();

    @Option(
            names = "--symbol",
            paramLabel = "S",
            description = "The symbol of files that have no symbol column. Default: from each name.")
    @Nullable
    String symbol;

    @Option(
            names = "--calendar",
            paramLabel = "NAME",
            description = "nyse, 24x7 or one of `barcast calendars`. Default: each symbol's own, or nyse.")
    @Nullable
    String calendar;

    @Option(
            names = "--zone",
            paramLabel = "Z",
            description = "The zone of times that have none. Default: the calendar's.")
    @Nullable
    String zone;

    @Option(names = "--interval", paramLabel = "I", description = "1m, 5m, 15m, 30m, 1h, 1d or 1w. Default: inferred.")
    @Nullable
    Interval interval;

    @Option(
            names = "--date-order",
            paramLabel = "O",
            description = "month-first or day-first, where a file does not show it.")
    @Nullable
    DateOrder dateOrder;

    @Option(names = "--decimal", paramLabel = "D", description = "point or comma, where a file does not show it.")
    @Nullable
    NumberStyle decimal;

    @Option(
            names = "--stamps",
            paramLabel = "E",
            description = "start or end: which a bar's time names. Default: start.")
    @Nullable
    Stamps stamps;

    @Option(
            names = "--columns",
            paramLabel = "C",
            description = "Such as close=Last,timestamp=When; with no header, every column in order.")
    @Nullable
    String columns;

    @Option(names = "--replace", description = "Load what contradicts the stored bars, which is otherwise refused.")
    @Nullable
    Boolean replace;

    @Option(names = "--dry-run", description = "Show how each file would be read, and store nothing.")
    @Nullable
    Boolean dryRun;

    @Option(names = "--full", description = "Read the nightly sources from their start.")
    @Nullable
    Boolean full;

    @Mixin
    Watching watching;

    @Spec
    CommandSpec command;

    @Override
    int run(Session session) throws IOException {
        var spec = new IngestSpec(
                IngestSpec.KIND,
                symbol,
                calendar,
                zone,
                interval,
                dateOrder,
                decimal,
                stamps,
                columns,
                replace,
                dryRun,
                full,
                null);
        try {
            Job job = watching.run(session, new Submission(spec, Inputs.barFiles(paths)));
            int code = Output.printEnded(job);
            OptionHint.show(
                    command, job.failure() == null ? null : job.failure().field());
            return code;
        } catch (InvalidInputException e) {
            int code = ExitCode.explain(e);
            OptionHint.show(command, e.field());
            return code;
        }
    }
}

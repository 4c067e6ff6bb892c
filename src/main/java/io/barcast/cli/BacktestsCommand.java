package io.barcast.cli;

import static java.util.Objects.requireNonNullElse;

import io.barcast.strategy.BacktestService;
import io.barcast.strategy.BacktestSummary;
import io.barcast.support.Json;
import io.barcast.support.Table;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "backtests",
        description = "List finished backtests, newest first; show one's figures, equity or trades.",
        footer = {
            "barcast backtests",
            "barcast job 12                              # one backtest's verdict and sweep, as a table",
            "barcast export 12 report -o report.html"
        })
final class BacktestsCommand extends SessionCommand {
    private static final String ID = "The id of the backtest's job.";

    @Option(names = "--before", paramLabel = "ID", description = "Only backtests with a lower id.")
    @Nullable
    Long before;

    @Option(names = "--limit", paramLabel = "N", description = "From 1 to 1000. Default: 50.")
    long limit = BacktestService.USUALLY_LISTED;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON, as all but the list do anyway.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        List<BacktestSummary> page = session.backtests().list(before, limit);
        return Output.print(
                json
                        ? Json.pretty(page)
                        : Table.of(page)
                                .column("ID", one -> Long.toString(one.id()))
                                .column("MODEL", one -> requireNonNullElse(one.model(), "signals file"))
                                .column("FROM", one -> one.range().from().toString())
                                .column("TO", one -> one.range().to().toString())
                                .column("BARS", one -> one.generated() ? "generated" : "real")
                                .column("CONCLUSION", one -> one.conclusion())
                                .text());
    }

    @Command(description = "Print all its figures as JSON.", footer = "barcast backtests show 12")
    int show(@Parameters(paramLabel = "ID", description = ID) long id) throws IOException {
        return Output.printJson(session -> session.backtests().get(id));
    }

    @Command(
            description = "Print its daily equity at each ratio, with the control's band and buy-and-hold, as JSON.",
            footer = "barcast backtests equity 12")
    int equity(@Parameters(paramLabel = "ID", description = ID) long id) throws IOException {
        return Output.printJson(session -> session.backtests().equity(id));
    }

    @Command(
            description = "Print a page of its trades as JSON.",
            footer = {"barcast backtests trades 12 --offset 500", "barcast export 12 trades    # all of them, as CSV"})
    int trades(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(names = "--offset", paramLabel = "N", description = "How many to pass over.") long offset,
            @Option(
                            names = "--limit",
                            paramLabel = "N",
                            defaultValue = "" + BacktestService.USUAL_TRADES,
                            description = "From 1 to 20000. Default: ${DEFAULT-VALUE}.")
                    long limit)
            throws IOException {
        return Output.printJson(session -> session.backtests().trades(id, offset, limit));
    }
}

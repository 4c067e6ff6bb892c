package io.barcast.cli;

import io.barcast.bars.BarExports;
import io.barcast.bars.Load;
import io.barcast.bars.MarketService;
import io.barcast.bars.StoredSeries;
import io.barcast.market.CorporateAction;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Table;
import io.barcast.support.Text;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bars",
        description = "Print a symbol's stored bars as CSV, or list what is stored.",
        footer = {
            "barcast bars                   # what is stored",
            "barcast bars AAPL --interval 1d --from 2025-01-01",
            "barcast bars AAPL --actions    # splits and dividends",
            "barcast bars AAPL --interval 5m --delete"
        })
final class BarsCommand extends SessionCommand {
    @Parameters(paramLabel = "SYMBOL", arity = "0..1", description = "Leave it out to list all symbols.")
    @Nullable
    String symbol;

    @Option(
            names = "--interval",
            paramLabel = "I",
            description = "1m, 5m, 15m, 30m, 1h, 1d or 1w; resampled from shorter bars if need be.")
    @Nullable
    Interval interval;

    @Option(names = "--from", paramLabel = "DATE", description = "The first date.")
    @Nullable
    LocalDate from;

    @Option(names = "--to", paramLabel = "DATE", description = "The last date.")
    @Nullable
    LocalDate to;

    @Option(names = "--adjusted", description = "Allow for splits and dividends, as models do. Default: as loaded.")
    boolean adjusted;

    @Option(names = "--actions", description = "Print the symbol's splits and dividends instead.")
    boolean actions;

    @Option(names = "--delete", description = "Remove all the symbol's loaded bars at one interval.")
    boolean delete;

    @Option(names = "--json", description = "Print the list, or the actions, as JSON.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        InvalidInputException.require(
                symbol != null || !(delete || actions), "SYMBOL", "is required with --actions and --delete");
        InvalidInputException.require(
                !delete || (from == null && to == null && !actions),
                "--delete",
                "removes a whole series, and takes no --from, --to or --actions");
        InvalidInputException.require(
                !json || symbol == null || actions,
                "--json",
                "is for the list and for --actions; bars are printed as CSV");
        MarketService market = session.market();
        if (symbol != null && delete) {
            Load deletion = market.deleteBars(symbol, interval);
            System.err.println(
                    "barcast: " + deletion.summary() + "; 'barcast loads undo " + deletion.id() + "' brings them back");
            return ExitCode.SUCCESS;
        }
        if (symbol != null && actions) {
            List<CorporateAction> all = market.actions(symbol);
            return json
                    ? Output.print(Json.pretty(all))
                    : Output.print(BarExports.of(all).body());
        }
        if (symbol != null) {
            return Output.print(
                    market.bars(symbol, interval, from, to, adjusted).body());
        }
        List<StoredSeries> stored = market.series().stream()
                .filter(series -> interval == null || series.interval() == interval)
                .toList();
        if (json) {
            return Output.print(Json.pretty(stored));
        }
        return Output.print(Table.of(stored)
                .column("SYMBOL", series -> series.symbol())
                .column("INTERVAL", series -> series.interval().label())
                .column("FROM", series -> series.from().toString())
                .column("TO", series -> series.to().toString())
                .column("BARS", series -> Text.format("%,d", series.bars()))
                .column("ORIGIN", series -> series.generated() ? "generated" : "loaded")
                .column("CALENDAR", series -> series.calendar())
                .text());
    }
}

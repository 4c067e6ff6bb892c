package io.barcast.cli;

import io.barcast.bars.Findings;
import io.barcast.bars.HealthQuery;
import io.barcast.bars.HealthService;
import io.barcast.bars.SeriesHealth;
import io.barcast.bars.SymbolFinding;
import io.barcast.market.FindingKind;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Table;
import io.barcast.support.Text;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "health",
        description = "Show which symbols' bars are stale, have gaps or bad ticks, or lack a split.",
        footer = {"barcast health", "barcast health --finding possible-split", "barcast health AAPL"})
final class HealthCommand extends SessionCommand {
    @Parameters(paramLabel = "SYMBOL", arity = "0..1", description = "List its findings. Default: sum up every symbol.")
    @Nullable
    String symbol;

    @Option(names = "--universe", paramLabel = "NAME", description = "Only the symbols of a named list.")
    @Nullable
    String universe;

    @Option(names = "--interval", paramLabel = "I", description = "Only bars of this length, such as 5m or 1d.")
    @Nullable
    Interval interval;

    @Option(names = "--status", paramLabel = "S", description = "bad, warning or ok.")
    SeriesHealth.@Nullable HealthStatus status;

    @Option(
            names = "--finding",
            paramLabel = "K",
            description =
                    "bad-bar, bad-tick, possible-split, unmatched-action, large-move, gap, off-calendar or stale.")
    @Nullable
    FindingKind finding;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        HealthService health = session.market().health();
        if (symbol == null) {
            List<SeriesHealth> list = health.list(new HealthQuery(universe, interval, status, finding));
            return Output.print(json ? Json.pretty(list) : table(list));
        }
        if (universe != null || status != null) {
            throw new InvalidInputException(
                    "--universe and --status choose among symbols, so leave out the symbol or them");
        }
        Findings findings = health.findings(symbol, interval, finding);
        return Output.print(json ? Json.pretty(findings) : table(findings));
    }

    private static String table(List<SeriesHealth> list) {
        return Table.of(list)
                .column("SYMBOL", SeriesHealth::symbol)
                .column("INTERVAL", one -> one.interval().label())
                .column("LAST", one -> one.to().toString())
                .column("DAYS BEHIND", one -> Text.format("%,d", one.behind()))
                .column("STATUS", one -> one.status().label())
                .column("FINDINGS", SeriesHealth::summary)
                .text();
    }

    private static String table(Findings findings) {
        if (findings.count() == 0) {
            return "The checks have found nothing.";
        }
        String table = Table.of(findings.first())
                .column("INTERVAL", one -> one.interval().label())
                .column("AT", SymbolFinding::timestamp)
                .column("FINDING", one -> one.kind().label())
                .column("WHAT", SymbolFinding::text)
                .text();
        long more = findings.count() - findings.first().size();
        return more == 0 ? table : Text.format("%s\n... and %,d more", table, more);
    }
}

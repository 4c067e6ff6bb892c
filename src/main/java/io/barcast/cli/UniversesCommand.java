package io.barcast.cli;

import io.barcast.bars.MarketService;
import io.barcast.market.Universe;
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
        name = "universes",
        description = "List the named lists of symbols, or show, set or delete one.",
        footer = {"barcast universes", "barcast universes chips --set NVDA,AMD,MU", "barcast universes chips --delete"})
final class UniversesCommand extends SessionCommand {
    @Parameters(paramLabel = "NAME", arity = "0..1", description = "Leave it out to list all.")
    @Nullable
    String name;

    @Option(
            names = "--set",
            paramLabel = "SYMBOL",
            arity = "1..*",
            split = "[,\\s]+",
            splitSynopsisLabel = ",",
            description = "Its new symbols.")
    @Nullable
    List<String> symbols;

    @Option(names = "--delete", description = "Remove it.")
    boolean delete;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        InvalidInputException.require(
                name != null || (symbols == null && !delete), "NAME", "is required with --set and --delete");
        InvalidInputException.require(symbols == null || !delete, "--delete", "cannot be given with --set");
        MarketService market = session.market();
        if (name == null && json) {
            return Output.print(Json.pretty(market.universes()));
        }
        if (name == null) {
            return Output.print(Table.of(market.universes())
                    .column("NAME", universe -> universe.name())
                    .column(
                            "SIZE",
                            universe -> String.valueOf(universe.symbols().size()))
                    .column("SYMBOLS", universe -> Text.some(universe.symbols()))
                    .text());
        }
        if (delete) {
            market.deleteUniverse(name);
            return ExitCode.SUCCESS;
        }
        Universe universe = symbols == null ? market.universe(name) : market.putUniverse(new Universe(name, symbols));
        return Output.print(json ? Json.pretty(universe) : String.join("\n", universe.symbols()));
    }
}

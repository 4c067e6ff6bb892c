package io.barcast.cli;

import io.barcast.bars.Load;
import io.barcast.bars.LoadChange;
import io.barcast.bars.Loads;
import io.barcast.bars.Undone;
import io.barcast.market.Symbols;
import io.barcast.support.Json;
import io.barcast.support.Table;
import io.barcast.support.Text;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "loads",
        description = "List the ingests and deletions behind the stored bars, or take one back.",
        footer = {"barcast loads", "barcast loads --symbol AAPL", "barcast loads show 12", "barcast loads undo 12"})
final class LoadsCommand implements Callable<Integer> {
    private static final String ID = "The load's id, which for an ingest is its job's.";

    @Option(
            names = "--symbol",
            paramLabel = "S",
            description = "Only the loads of this symbol, with their changes to it.")
    @Nullable
    String symbol;

    @Option(names = "--before", paramLabel = "JOB", description = "Only loads older than this one.")
    @Nullable
    Long before;

    @Option(names = "--limit", paramLabel = "N", description = "How many to list. Default: 50.")
    int limit = Loads.USUAL_LIMIT;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        try (var session = new Session()) {
            List<Load> loads = session.market().loads(symbol, before, limit);
            return Output.print(json ? Json.pretty(loads) : table(loads));
        }
    }

    @Command(description = "Print one load's files, and its changes to each symbol.", footer = "barcast loads show 12")
    int show(@Parameters(paramLabel = "JOB", description = ID) long id) throws IOException {
        try (var session = new Session()) {
            Load load = session.market().load(id);
            String files = load.files().isEmpty() ? "" : "\nFiles: " + String.join(", ", load.files());
            return Output.print(json ? Json.pretty(load) : table(List.of(load)) + "\n\n" + changes(load) + files);
        }
    }

    @Command(
            description = "Take a load back. Its symbols become what the other loads alone would have made them.",
            footer = "barcast loads undo 12")
    int undo(
            @Parameters(paramLabel = "JOB", description = ID) long id,
            @Option(names = "--replace", description = "Let later loads replace the bars that they would contradict.")
                    boolean replace)
            throws IOException {
        try (var session = new Session()) {
            Undone undone = session.market().undo(id, replace);
            String notes = undone.notes().stream().map(note -> "\n" + note).collect(Collectors.joining());
            return Output.print(
                    json
                            ? Json.pretty(undone)
                            : "Load " + id + " is undone, for "
                                    + Text.some(undone.load().symbols()) + "." + notes);
        }
    }

    private String table(List<Load> loads) {
        return Table.of(loads)
                .column("JOB", load -> String.valueOf(load.id()))
                .column(
                        "LOADED",
                        load -> load.loadedAt().truncatedTo(ChronoUnit.SECONDS).toString())
                .column("STATE", load -> load.undoneAt() == null ? "in force" : "undone")
                .column("SYMBOLS", load -> symbol == null ? few(load.symbols()) : Symbols.normalize(symbol))
                .column(
                        "CHANGES",
                        load -> symbol == null
                                ? load.summary()
                                : load.changes().stream()
                                        .map(LoadChange::summary)
                                        .collect(Collectors.joining("; ")))
                .column("FILES", load -> load.kind() == Load.LoadKind.DELETION ? "(a deletion)" : few(load.files()))
                .text();
    }

    private static String changes(Load load) {
        return Table.of(load.changes())
                .column("SYMBOL", change -> change.symbol())
                .column("CHANGES", change -> change.summary())
                .text();
    }

    private static String few(List<String> names) {
        return names.size() <= 3
                ? String.join(", ", names)
                : Text.format("%s and %,d more", names.get(0), names.size() - 1);
    }
}

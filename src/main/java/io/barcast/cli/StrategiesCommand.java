package io.barcast.cli;

import io.barcast.strategy.BookState;
import io.barcast.strategy.Strategy;
import io.barcast.strategy.StrategyService;
import io.barcast.strategy.StrategySpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Table;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "strategies",
        aliases = "strategy",
        description = "List strategies, manage them, or print their orders, positions and trades.",
        footer = {"barcast strategies", "barcast strategies apply strategies.yaml", "barcast strategies orders growth"})
final class StrategiesCommand implements Callable<Integer> {
    /** One of a strategy's books. */
    static final class Which {
        @Parameters(paramLabel = "NAME", description = "The strategy's name.")
        String name = "";

        @Option(names = "--book", paramLabel = "N", description = "An earlier book. Default: the present one.")
        @Nullable
        Integer book;
    }

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON in place of a table of strategies.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        try (var session = new Session()) {
            return print(session.strategies().list());
        }
    }

    @Command(description = "Print one strategy as JSON, with its book.", footer = "barcast strategies show growth")
    int show(@Mixin Which which) throws IOException {
        return Output.printJson(session -> session.strategies().get(which.name, which.book));
    }

    @Command(
            description = "Add or replace the strategies of a JSON or YAML file. A changed one starts a new book.",
            footer = "barcast strategies apply strategies.yaml")
    int apply(@Parameters(paramLabel = "FILE", description = "It lists them under 'strategies'.") Path file)
            throws IOException {
        List<StrategySpec> specs;
        try (InputStream in = Inputs.file(file).open()) {
            specs = StrategySpec.readAll(in);
        }
        InvalidInputException.require(!specs.isEmpty(), "strategies", "is required, and must list at least one");
        try (var session = new Session()) {
            StrategyService strategies = session.strategies();
            // All are tried before any is stored.
            for (StrategySpec spec : specs) {
                try {
                    strategies.check(spec);
                } catch (InvalidInputException e) {
                    throw e.under(spec.name());
                }
            }
            return print(specs.stream()
                    .map(spec -> strategies.put(spec, /* unchecked= */ false))
                    .toList());
        }
    }

    @Command(description = "Print the last night's orders as CSV.", footer = "barcast strategies orders growth")
    int orders(@Mixin Which which) throws IOException {
        return print(which, Strategy.File.ORDERS);
    }

    @Command(description = "Print the open positions as CSV.", footer = "barcast strategies positions growth")
    int positions(@Mixin Which which) throws IOException {
        return print(which, Strategy.File.POSITIONS);
    }

    @Command(description = "Print every trade as CSV.", footer = "barcast strategies trades growth --book 1")
    int trades(@Mixin Which which) throws IOException {
        return print(which, Strategy.File.TRADES);
    }

    @Command(description = "Print each day's equity as CSV.", footer = "barcast strategies equity growth")
    int equity(@Mixin Which which) throws IOException {
        return print(which, Strategy.File.EQUITY);
    }

    @Command(description = "Delete a strategy with all its books.", footer = "barcast strategies delete growth")
    void delete(@Parameters(paramLabel = "NAME", description = "The strategy's name.") String name) {
        try (var session = new Session()) {
            session.strategies().delete(name);
        }
    }

    static void warn(Strategy strategy) {
        strategy.warnings()
                .forEach(warning ->
                        System.err.println("barcast: " + strategy.spec().name() + ": " + warning));
    }

    private int print(Which which, Strategy.File file) throws IOException {
        InvalidInputException.require(!json, "--json", "is not for CSV; 'strategies show' prints the book as JSON");
        try (var session = new Session()) {
            warn(session.strategies().get(which.name, which.book));
            return Output.print(
                    session.strategies().csv(which.name, which.book, file).body());
        }
    }

    private int print(List<Strategy> strategies) throws IOException {
        if (json) {
            return Output.print(Json.pretty(strategies));
        }
        int code = Output.print(Table.of(strategies)
                .column("NAME", one -> one.spec().name())
                .column("MODEL", one -> one.spec().model())
                .column("BOOK", one -> String.valueOf(one.book()))
                .column("LAST NIGHT", cell(state -> state.bar() + (state.backfilled() ? " backfilled" : "")))
                .column("EQUITY", cell(state -> Text.format("%,.2f", state.equity())))
                .column("CASH", cell(state -> Text.format("%,.2f", state.cash())))
                .column(
                        "POSITIONS",
                        cell(state -> String.valueOf(state.positions().size())))
                .column("ORDERS", cell(state -> String.valueOf(state.orders().size())))
                .text());
        strategies.forEach(StrategiesCommand::warn);
        return code;
    }

    private static Function<Strategy, String> cell(Function<BookState, String> text) {
        return one -> one.state() == null ? "-" : text.apply(one.state());
    }
}

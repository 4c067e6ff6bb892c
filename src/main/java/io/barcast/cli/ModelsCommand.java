package io.barcast.cli;

import io.barcast.report.Table;
import io.barcast.store.ModelDetails;
import io.barcast.store.ModelStore;
import io.barcast.store.Promotion;
import io.barcast.store.Stores;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Text;
import io.barcast.task.ModelFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "models", description = "List model versions; show, promote, roll back, export or import one.")
final class ModelsCommand extends SessionCommand {
    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run(Session session) throws IOException {
        List<ModelStore.Listing> all = session.local().stores().models().list();
        return Output.print(
                json
                        ? Json.pretty(all)
                        : Table.of(
                                        all,
                                        one -> List.of(
                                                one.name() + "@" + one.version(),
                                                one.promoted() ? "promoted" : "",
                                                one.preset().label(),
                                                one.recipe().label(),
                                                one.relativeLoss() == null
                                                        ? "-"
                                                        : Text.format("%.4f", one.relativeLoss()),
                                                one.generated() ? "generated" : "real",
                                                one.createdAt()
                                                        .truncatedTo(ChronoUnit.SECONDS)
                                                        .toString()),
                                        "MODEL",
                                        "STATE",
                                        "PRESET",
                                        "RECIPE",
                                        "LOSS/BASELINE",
                                        "BARS",
                                        "CREATED")
                                .text());
    }

    @Command(name = "show", description = "Print a version with its spec, learning curve, scores and attention.")
    int show(@Parameters(paramLabel = "MODEL", description = "name, or name@version.") String model)
            throws IOException {
        return with(stores -> Output.print(Json.pretty(stores.models().details(model))));
    }

    @Command(name = "history", description = "List a name's promotions, oldest first.")
    int history(@Parameters(paramLabel = "NAME") String name) throws IOException {
        return with(stores -> {
            List<Promotion> history =
                    stores.promotions().history(stores.models().get(name).ref().name());
            return Output.print(
                    json
                            ? Json.pretty(history)
                            : Table.of(
                                            history,
                                            one -> List.of(
                                                    one.at()
                                                            .truncatedTo(ChronoUnit.SECONDS)
                                                            .toString(),
                                                    one.model(),
                                                    one.cause().label()),
                                            "FROM",
                                            "MODEL",
                                            "CAUSE")
                                    .text());
        });
    }

    @Command(name = "promote", description = "Make a version the one that its name means.")
    int promote(@Parameters(paramLabel = "NAME@VERSION") String model) throws IOException {
        return with(stores -> announce(stores.promotions().promote(model)));
    }

    @Command(name = "rollback", description = "Undo a name's last promotion.")
    int rollBack(@Parameters(paramLabel = "NAME") String name) throws IOException {
        return with(stores -> announce(stores.promotions().rollBack(name)));
    }

    @Command(name = "export", description = "Write a version's weights, card and provenance as one safetensors file.")
    int export(@Parameters(paramLabel = "MODEL") String model, @Parameters(paramLabel = "FILE") Path file)
            throws IOException {
        Output.requireWritable(file);
        return with(stores -> Output.save(out -> out.write(new ModelFiles(stores.models()).export(model)), file));
    }

    @Command(name = "import", description = "Add an exported file as a name's next version.")
    int importAs(@Parameters(paramLabel = "NAME") String name, @Parameters(paramLabel = "FILE") Path file)
            throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new InvalidInputException("cannot read " + file);
        }
        return with(stores -> {
            try (InputStream in = Files.newInputStream(file)) {
                ModelDetails added = new ModelFiles(stores.models()).importAs(name, in);
                return Output.print(
                        json
                                ? Json.pretty(added)
                                : added.model()
                                        + (added.promoted()
                                                ? " is imported and promoted."
                                                : " is imported, and not promoted."));
            }
        });
    }

    private int announce(Promotion promotion) throws IOException {
        return Output.print(json ? Json.pretty(promotion) : promotion.model() + " is promoted.");
    }

    private interface Work {
        int on(Stores stores) throws IOException;
    }

    private static int with(Work work) throws IOException {
        try (var session = new Session()) {
            return work.on(session.local().stores());
        }
    }
}

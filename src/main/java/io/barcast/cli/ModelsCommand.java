package io.barcast.cli;

import io.barcast.support.Json;
import io.barcast.support.Source;
import io.barcast.support.Table;
import io.barcast.support.Text;
import io.barcast.training.ModelListing;
import io.barcast.training.ModelService;
import io.barcast.training.Promotion;
import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "models",
        description = "List model versions; show, promote, roll back, export or import one.",
        footer = {"barcast models", "barcast models promote intraday@2", "barcast models rollback intraday"})
final class ModelsCommand extends SessionCommand {
    private static final String EITHER = "A name, for its promoted version, or name@version.";
    private static final String NAME = "The model's name.";

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON.")
    boolean json;

    @Option(names = "--offset", paramLabel = "N", description = "How many of the newest versions to pass over.")
    long offset;

    @Option(names = "--limit", paramLabel = "N", description = "From 1 to 1000. Default: 1000.")
    long limit = ModelService.MOST_LISTED;

    @Override
    int run(Session session) throws IOException {
        List<ModelListing> all = session.models().list(offset, limit);
        return Output.print(
                json
                        ? Json.pretty(all)
                        : Table.of(all)
                                .column("MODEL", one -> one.name() + "@" + one.version())
                                .column("STATE", one -> one.promoted() ? "promoted" : "")
                                .column("PRESET", one -> one.preset().label())
                                .column("RECIPE", one -> one.recipe().label())
                                .column(
                                        "LOSS/BASELINE",
                                        one -> one.relativeLoss() == null
                                                ? "-"
                                                : Text.format("%.4f", one.relativeLoss()))
                                .column("BARS", one -> one.generated() ? "generated" : "real")
                                .column(
                                        "CREATED",
                                        one -> one.createdAt()
                                                .truncatedTo(ChronoUnit.SECONDS)
                                                .toString())
                                .text());
    }

    @Command(
            description = "Print a version with its spec, learning curve, scores and attention, as JSON.",
            footer = "barcast models show intraday@2")
    int show(@Parameters(paramLabel = "MODEL", description = EITHER) String model) throws IOException {
        return Output.printJson(session -> session.models().get(model));
    }

    @Command(description = "List a name's promotions, oldest first.", footer = "barcast models history intraday")
    int history(@Parameters(paramLabel = "NAME", description = NAME) String name) throws IOException {
        return print(
                models -> models.promotions(name),
                history -> Table.of(history)
                        .column(
                                "FROM",
                                one -> one.at().truncatedTo(ChronoUnit.SECONDS).toString())
                        .column("MODEL", one -> one.model())
                        .column("CAUSE", one -> one.cause().label())
                        .text());
    }

    @Command(description = "Make a version the one that its name means.", footer = "barcast models promote intraday@2")
    int promote(@Parameters(paramLabel = "NAME@VERSION", description = "The version to promote.") String model)
            throws IOException {
        return print(models -> models.promote(model), ModelsCommand::announcement);
    }

    @Command(
            name = "rollback",
            description = "Undo a name's last promotion.",
            footer = "barcast models rollback intraday")
    int rollBack(@Parameters(paramLabel = "NAME", description = NAME) String name) throws IOException {
        return print(models -> models.rollBack(name), ModelsCommand::announcement);
    }

    @Command(
            description = "Write a version's weights, card and provenance as one safetensors file.",
            footer = "barcast models export intraday intraday.safetensors")
    int export(
            @Parameters(paramLabel = "MODEL", description = EITHER) String model,
            @Parameters(paramLabel = "FILE", description = "The file to write.") Path file)
            throws IOException {
        Output.requireWritable(file);
        try (var session = new Session()) {
            return Output.save(session.models().export(model).body(), file);
        }
    }

    @Command(
            name = "import",
            description = "Add an exported file as a name's next version.",
            footer = "barcast models import borrowed intraday.safetensors")
    int importAs(
            @Parameters(paramLabel = "NAME", description = NAME) String name,
            @Parameters(paramLabel = "FILE", description = "A file that export wrote.") Path file)
            throws IOException {
        Source source = Inputs.file(file);
        return print(
                models -> models.importAs(name, source),
                added -> added.model()
                        + (added.promoted() ? " is imported and promoted." : " is imported, and not promoted."));
    }

    private <T> int print(Function<ModelService, T> action, Function<T, String> forPeople) throws IOException {
        try (var session = new Session()) {
            T outcome = action.apply(session.models());
            return Output.print(json ? Json.pretty(outcome) : forPeople.apply(outcome));
        }
    }

    private static String announcement(Promotion promotion) {
        return promotion.model() + " is promoted.";
    }
}

package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Scores;
import io.barcast.forecast.Target;
import io.barcast.forecast.Threshold;
import io.barcast.report.Addresses;
import io.barcast.report.LiveView;
import io.barcast.report.ModelView;
import io.barcast.report.Parts;
import io.barcast.report.ScoreViews;
import io.barcast.report.ViewData;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Json;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import io.barcast.training.ModelDetails;
import io.barcast.training.Promotion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One name's versions side by side, its promotions and its live record. */
record VersionsPage(ViewData data) {
    private static final int SIDE_BY_SIDE = 4;
    private static final int LISTED = 20;

    private record Trait(String name, Function<ModelDetails, Phrase> value) {}

    Page show(Visit visit) {
        String name = ModelRef.parse(visit.path("name")).name();
        int newest = data.models().newestVersion(name);
        if (newest == 0) {
            throw new NotFoundException("there is no model " + name);
        }
        Long from = visit.number("from");
        int first = (int) Math.min(requireNonNullElse(from, (long) newest), newest);
        List<ModelDetails> listed = IntStream.iterate(first, version -> version > 0, version -> version - 1)
                .limit(LISTED)
                .mapToObj(version -> data.models().get(name + "@" + version))
                .toList();
        List<Promotion> history = data.models().history(name);
        Optional<Promotion> last = history.stream().reduce((earlier, later) -> later);
        List<ModelDetails> compared = Stream.of(
                        last.map(Promotion::model).stream(),
                        Stream.ofNullable(visit.number("with")).map(version -> name + "@" + version),
                        listed.stream().map(ModelDetails::model))
                .flatMap(models -> models)
                .distinct()
                .limit(SIDE_BY_SIDE)
                .map(data.models()::get)
                .toList();
        String address = Addresses.model(name);

        List<Block> blocks = new ArrayList<>();
        blocks.add(last.map(promotion -> new Callout(
                        Tone.QUIET,
                        "Forecasts use " + promotion.model(),
                        Words.sentence(Times.relative(promotion.at()).text() + ", " + why(promotion))))
                .orElse(new Callout(
                        Tone.WARNING,
                        "No version is promoted",
                        "Promote one, so that jobs can name this model without a version.")));
        blocks.add(Columns.of(
                Card.of(
                        "Side by side",
                        sideBySide(compared),
                        Prose.note(
                                "Scores are on each version's own validation dates. Of the hyperparameters, those that differ are listed.")),
                calibration(compared)));
        blocks.addAll(LiveView.blocks(data, name));
        List<String> shown = compared.stream().map(ModelDetails::model).toList();
        Grid.Builder<ModelDetails> versions = Grid.of(listed)
                .phrase("Version", one -> ModelView.link(one.model()))
                .phrase("State", one -> one.promoted() ? Phrase.badge("promoted", Tone.GOOD) : Phrase.NONE)
                .phrase("Trained", one -> Times.relative(one.createdAt()));
        blocks.add(Card.of(
                "Versions",
                ScoreViews.addScores(versions, ModelPages::validation)
                        .actions(one -> actions(one, shown.contains(one.model()) ? null : address, from))
                        .orElse("There are no earlier ones."),
                Paging.links(
                        from,
                        first > LISTED ? first - LISTED : null,
                        next -> Addresses.with(address, "from", next) + "#versions")));
        blocks.add(Card.of(
                "Latest promotions",
                Grid.of(IntStream.rangeClosed(1, Math.min(history.size(), LISTED))
                                .mapToObj(back -> history.get(history.size() - back))
                                .toList())
                        .phrase("Version", promotion -> ModelView.link(promotion.model()))
                        .phrase("When", promotion -> Times.relative(promotion.at()))
                        .text("Why", promotion -> Words.sentence(why(promotion)))
                        .orElse("There has been none.")));

        List<Link> actions = new ArrayList<>();
        Promotion.rollBackTarget(history)
                .ifPresent(earlier -> actions.add(
                        Link.post("Roll back", Addresses.with(address + "/rollback", "seen", history.size()))
                                .confirmed("Undo the last promotion of " + name + "? The next forecasts will use "
                                        + earlier + ".")));
        actions.add(Link.toForm("Forecast with it", Addresses.with("/jobs/new", "form", "forecast", "model", name)));
        return Page.of("Model " + name, blocks)
                .generated(compared.stream().anyMatch(ModelDetails::generated))
                .offering(actions);
    }

    /** {@code address} is that of the page which would compare it, or null if it is compared already. */
    private static List<Link> actions(ModelDetails one, @Nullable String address, @Nullable Long from) {
        List<Link> actions = new ArrayList<>(ModelPages.promotion(one));
        if (address != null) {
            Integer version = ModelRef.parse(one.model()).version();
            actions.add(0, Link.to("Compare", Addresses.with(address, "with", version, "from", from)));
        }
        return actions;
    }

    private static Grid sideBySide(List<ModelDetails> versions) {
        List<Trait> traits = new ArrayList<>();
        ScoreViews.MEASURES.forEach(
                measure -> traits.add(new Trait(measure.name(), one -> measure.of(ModelPages.validation(one)))));
        traits.add(new Trait("Trained on", one -> Phrase.of(one.splits().train().toString())));
        traits.add(new Trait(
                "Validated on", one -> Phrase.of(one.splits().validation().toString())));
        traits.add(new Trait("Signals above", VersionsPage::threshold));
        traits.add(new Trait("Symbols", one -> Phrase.count(one.symbols().size())));
        Map<String, ObjectNode> settings = versions.stream()
                .collect(Collectors.toMap(
                        ModelDetails::model,
                        one -> Json.MAPPER
                                .<ObjectNode>valueToTree(one.settings())
                                .put("preset", one.preset().label())
                                .put("recipe", one.recipe().label())
                                .put("seed", one.seed())));
        Json.differingFields(settings.values())
                .forEach(field -> traits.add(new Trait(
                        field,
                        one -> Optional.ofNullable(settings.get(one.model()))
                                .map(all -> all.get(field))
                                .filter(value -> !value.isNull())
                                .map(value -> Phrase.of(Parts.plain(value)))
                                .orElse(Phrase.NONE))));
        Grid.Builder<Trait> grid = Grid.of(traits).phrase("Version", trait -> Phrase.quiet(trait.name()));
        versions.forEach(one -> grid.figure(
                ModelRef.parse(one.model()).version() + (one.promoted() ? ", promoted" : ""),
                trait -> trait.value().apply(one)));
        return grid.build();
    }

    private static Phrase threshold(ModelDetails version) {
        return version.settings().target() != Target.CLOSE
                ? Phrase.NONE
                : Phrase.of(
                        version.threshold() < Threshold.LARGEST
                                ? Text.format("%.2f%%", 100 * version.threshold())
                                : "does not trade");
    }

    private static Card calibration(List<ModelDetails> versions) {
        Map<String, Scores> scored = new LinkedHashMap<>();
        versions.forEach(one -> Optional.ofNullable(ModelPages.validation(one))
                .ifPresent(scores ->
                        scored.put("version " + ModelRef.parse(one.model()).version(), scores)));
        return scored.isEmpty()
                ? Card.of("Calibration", Empty.of("These versions were imported without scores."))
                : Card.around(ScoreViews.calibration(scored), ScoreViews.CALIBRATION);
    }

    private static String why(Promotion promotion) {
        Promotion.Contest contest = promotion.contest();
        return switch (promotion.cause()) {
            case FIRST -> "it was promoted because no version had been before";
            case ALWAYS -> "its training job promoted it without a comparison";
            case MANUAL -> "it was promoted by hand";
            case ROLLBACK -> "a later promotion was rolled back";
            case NO_WORSE ->
                contest == null
                        ? "it was no worse than the version before"
                        : Text.format(
                                "its loss was %.5f against %.5f for %s, on %,d windows from %s that neither had seen",
                                contest.pinball(),
                                contest.incumbentPinball(),
                                contest.incumbent(),
                                contest.windows(),
                                contest.range());
        };
    }
}

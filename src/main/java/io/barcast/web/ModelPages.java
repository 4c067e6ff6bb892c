package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.forecast.ModelRef;
import io.barcast.forecast.Scores;
import io.barcast.report.Addresses;
import io.barcast.report.ModelView;
import io.barcast.report.ScoreViews;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.training.ModelDetails;
import io.barcast.training.ModelFamily;
import io.barcast.training.StoredModels;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The registry: every name, and each version by itself. */
record ModelPages(StoredModels models) {
    Page list(Visit visit) {
        record Listed(ModelFamily family, ModelDetails present) {}
        String after = visit.query("after");
        boolean all = Boolean.TRUE.equals(visit.choice("experiments", Boolean.class));
        List<ModelFamily> found = models.families(requireNonNullElse(after, ""), Paging.ROWS + 1, all);
        Link add = Link.toForm("Train a model", "/jobs/new");
        if (found.isEmpty()
                && models.families("", 1, /* withExperiments= */ true).isEmpty()) {
            return Page.of(
                    "Models",
                    new Empty(
                            "No model has been trained yet. Each training adds a version here, with its scores against the baselines.",
                            add));
        }
        Grid.Builder<Listed> grid = Grid.of(Paging.shown(found).stream()
                        .map(family -> new Listed(family, models.get(family.present())))
                        .toList())
                .phrase(
                        "Model",
                        one -> Phrase.link(
                                one.family().name(),
                                Addresses.model(one.family().name())))
                .phrase(
                        "Promoted",
                        one -> one.present().promoted()
                                ? Phrase.link(
                                        "version " + one.family().promoted() + " of "
                                                + one.family().newest(),
                                        Addresses.model(one.present().model()))
                                : Phrase.quiet("none"))
                .text(
                        "Preset",
                        one -> one.present().preset().label() + ", "
                                + one.present().settings().interval().label());
        Block scored = ScoreViews.addScores(grid, one -> validation(one.present()))
                .phrase("Data", one -> one.present().generated() ? Phrase.quiet("generated") : Phrase.NONE)
                .phrase("Trained", one -> Times.relative(one.present().createdAt()))
                .orElse(
                        after == null
                                ? "Every model so far was made by a sweep or a walk-forward."
                                : "There are no more.");
        Links paging = Paging.links(
                after,
                Paging.next(found, ModelFamily::name),
                next -> Addresses.with("/models", "experiments", all ? true : null, "after", next));
        Links tabs = Links.tabs(
                "Models",
                List.of(
                        Link.tab("Your own", "/models", !all),
                        Link.tab("With those of sweeps and walk-forwards", "/models?experiments=true", all)));
        return Page.of(
                        "Models",
                        tabs,
                        Card.of(
                                "By name",
                                scored,
                                paging,
                                Prose.note(
                                        "Scores are the promoted version's, on validation. A loss below 1× beats that baseline.")))
                .offering(List.of(add));
    }

    Page version(Visit visit) {
        ModelDetails details = models.get(named(visit));
        List<Link> actions = new ArrayList<>(List.of(
                Link.to("All versions", Addresses.model(visit.path("name"))),
                Link.to("Download", Addresses.model(details.model()) + "/export")));
        actions.addAll(promotion(details));
        actions.add(
                Link.toForm("Backtest it", Addresses.with("/jobs/new", "form", "backtest", "model", details.model())));
        return new ModelView(details).page(Paging.MOST_RESULT_ROWS).offering(actions);
    }

    void download(Visit visit) {
        ModelRef ref = models.version(named(visit)).ref();

        visit.download(ref.name() + "-" + ref.version() + ".safetensors", models.export(ref.toString()));
    }

    String promote(Visit visit) {
        models.promote(named(visit));
        return Addresses.model(visit.path("name"));
    }

    String rollBack(Visit visit) {
        models.rollBack(visit.path("name"), visit.number("seen"));
        return Addresses.model(visit.path("name"));
    }

    static List<Link> promotion(ModelDetails details) {
        return details.promoted()
                ? List.of()
                : List.of(Link.post("Promote", Addresses.model(details.model()) + "/promote")
                        .confirmed("Promote " + details.model() + "? The next forecasts will use it."));
    }

    static @Nullable Scores validation(ModelDetails details) {
        return details.provenance() == null ? null : details.provenance().validation();
    }

    private static String named(Visit visit) {
        return visit.path("name") + "@" + visit.path("version");
    }
}

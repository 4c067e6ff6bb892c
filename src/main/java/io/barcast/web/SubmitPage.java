package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.app.JobCatalog;
import io.barcast.backtest.Fills;
import io.barcast.forecast.Preset;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.Universe;
import io.barcast.queue.Submission;
import io.barcast.report.Addresses;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Forms for new jobs. */
record SubmitPage(Barcast barcast) {
    private static final String ADDRESS = "/jobs/new";
    private static final int MOST_MODELS = 1000;

    /** The forms on offer. */
    private enum Tab implements Labelled {
        TRAIN("Train a model"),
        FORECAST("Forecast"),
        BACKTEST("Backtest"),
        SPEC("Write a spec");

        private final String title;

        Tab(String title) {
            this.title = title;
        }
    }

    Page show(Visit visit) {
        visit.requireOperator();
        Long like = visit.number("like");
        if (like != null) {
            String spec = Json.pretty(barcast.jobs().get(like).spec());
            return page(
                    Tab.SPEC,
                    form(Tab.SPEC, null).holding(name -> name.equals(SpecForm.TEXT) ? spec : null, null),
                    null);
        }
        Tab tab = tab(visit);
        return page(
                tab,
                form(tab, visit.query("model")).holding(name -> name.equals("model") ? visit.query(name) : null, null),
                null);
    }

    void submit(Visit visit) {
        Tab tab = tab(visit);
        SpecForm form = form(tab, visit.field("model"));
        try {
            var submission = new Submission(JobCatalog.TYPES.read(form.read(visit)), visit.files(), null);
            String once = visit.query("once");
            visit.redirect(Addresses.job(barcast.jobs()
                    .submit(once == null ? submission : submission.oncePer(once))
                    .id()));
        } catch (InvalidInputException e) {
            if (tab == Tab.SPEC) {
                throw e;
            }
            visit.show(
                    400,
                    page(
                            tab,
                            form.holding(visit::field, e.field()),
                            Refusal.of(e, 400).callout()));
        }
    }

    private static Tab tab(Visit visit) {
        return requireNonNullElse(visit.choice("form", Tab.class), Tab.TRAIN);
    }

    private Page page(Tab tab, SpecForm form, @Nullable Callout trouble) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(Links.tabs(
                "Kind",
                Arrays.stream(Tab.values())
                        .map(each -> Link.tab(each.title, address(each), each == tab))
                        .toList()));
        Stream.ofNullable(trouble).forEach(blocks::add);
        if (tab == Tab.TRAIN && barcast.market().series().isEmpty()) {
            blocks.add(new Empty("There are no bars to train on yet.", Link.toForm("Upload bars", "/data/upload")));
        } else if ((tab == Tab.FORECAST || tab == Tab.BACKTEST) && models(null).isEmpty()) {
            blocks.add(new Empty(
                    "This needs a model, and none has been trained yet.", Link.toForm("Train a model", ADDRESS)));
        } else {
            String action = Addresses.with(ADDRESS, "form", tab, "once", UUID.randomUUID());
            blocks.add(Card.of(
                    tab.title,
                    form.form(
                            action,
                            tab == Tab.SPEC ? Form.Method.UPLOAD : Form.Method.POST,
                            Link.toForm("Submit", action))));
        }
        return Page.of("New job", blocks);
    }

    private SpecForm form(Tab tab, @Nullable String model) {
        Field kind = Field.hidden("kind", tab.label());
        Field symbols = Field.of(Field.Type.LIST, "symbols", "Symbols");
        Field rest = Field.of(Field.Type.LINES, SpecForm.TEXT, "The rest of the spec")
                .explained("YAML or JSON. The fields above take precedence.");

        return switch (tab) {
            case TRAIN ->
                new SpecForm(
                        List.of(
                                kind,
                                Field.choice("preset", "Preset", null, Preset.class)
                                        .holding(suitedPreset().label())
                                        .explained(presets()),
                                Field.of(Field.Type.TEXT, "model", "Model name")
                                        .such("The preset's")
                                        .explained("Training a name again adds a version."),
                                symbols.such("All that are stored"),
                                Field.of(Field.Type.NUMBER, "overrides.maxSteps", "Most steps")
                                        .such("No limit")
                                        .explained("Without a limit, a full-size preset can take hours on a CPU.")),
                        List.of(
                                date("train.from", "Train from")
                                        .explained("Without dates, the bars' span is cut 70/15/15."),
                                date("train.to", "Train to"),
                                date("validation.from", "Validate from"),
                                date("validation.to", "Validate to"),
                                Field.choice("universe", "Universe", "None", universes())
                                        .explained("In place of symbols."),
                                Field.choice("recipe", "Recipe", "Default", Recipe.class),
                                Field.of(Field.Type.NUMBER, "seed", "Seed").such("1"),
                                rest.such("overrides:\n  width: 64\n  layers: 2")));
            case FORECAST ->
                new SpecForm(
                        List.of(
                                kind,
                                modelField(model),
                                Field.of(Field.Type.TEXT, "asOf", "As of")
                                        .explained(
                                                "A date, a time with its offset, or “latest” for the last stored bars. Default: now."),
                                symbols.such("The model's own")),
                        List.of(rest.such("priority: 10")));
            case BACKTEST ->
                new SpecForm(
                        List.of(
                                kind,
                                modelField(model),
                                date("from", "From").explained("Default: the day after validation."),
                                date("to", "To").explained("Default: the last stored day."),
                                symbols.such("The model's own")),
                        List.of(
                                Field.of(Field.Type.NUMBER, "rules.costBps", "Cost on each side (bp)")
                                        .such("5"),
                                Field.of(Field.Type.NUMBER, "rules.maxHold", "Longest hold (bars)")
                                        .such("The preset's"),
                                Field.of(Field.Type.NUMBER, "rules.threshold", "Smallest move to trade")
                                        .such("The model's")
                                        .explained("A fraction, such as 0.002."),
                                Field.choice("rules.fills", "If a bar touches both barriers", "Default", Fills.class),
                                rest.such("rules:\n  ratios: [1, 2]\n  longOnly: true")));
            case SPEC ->
                new SpecForm(
                        List.of(
                                Field.of(Field.Type.LINES, SpecForm.TEXT, "Spec")
                                        .needed()
                                        .such("kind: backtest\ninterval: 1d")
                                        .explained("Any kind of job, sweeps and walk-forwards too, in YAML or JSON."),
                                Field.of(Field.Type.FILE, "files", "Files")
                                        .explained("Only for a backtest of your own signals, or an ingest.")),
                        List.of());
        };
    }

    private List<String> universes() {
        return barcast.market().universes().stream().map(Universe::name).toList();
    }

    private Field modelField(@Nullable String chosen) {
        return Field.choice("model", "Model", null, models(chosen))
                .explained("A name alone means its promoted version.");
    }

    private List<String> models(@Nullable String chosen) {
        return Stream.concat(
                        barcast.models().families("", MOST_MODELS, /* withExperiments= */ true).stream()
                                .map(family -> family.promoted() == null ? family.present() : family.name()),
                        Stream.ofNullable(chosen))
                .distinct()
                .toList();
    }

    private Preset suitedPreset() {
        return barcast.market().series().stream()
                .findFirst()
                .map(series -> Preset.suiting(series.interval()))
                .orElse(Preset.HELIOS);
    }

    private static String presets() {
        return Arrays.stream(Preset.values())
                .collect(Collectors.groupingBy(
                        preset -> preset.defaults().interval(),
                        TreeMap::new,
                        Collectors.mapping(Preset::label, Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(group -> group.getKey().label() + " bars: " + group.getValue() + ".")
                .collect(Collectors.joining(" "));
    }

    private static Field date(String name, String label) {
        return Field.of(Field.Type.DATE, name, label);
    }

    private static String address(Tab tab) {
        return Addresses.with(ADDRESS, "form", tab);
    }
}

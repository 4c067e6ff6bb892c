package io.barcast.report;

import io.barcast.backtest.NoSignal;
import io.barcast.forecast.Attention;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.Scores;
import io.barcast.forecast.Target;
import io.barcast.forecast.Threshold;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Columns;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Heatmap;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Json;
import io.barcast.support.Text;
import io.barcast.training.ModelDetails;
import io.barcast.training.TrainResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One model version: how good it was on validation, where it looks, and how it was made. */
public record ModelView(ModelDetails details) {
    private static final int FINGERPRINT_DIGITS = 10;

    public static Phrase link(String model) {
        return Phrase.link(model, Addresses.model(model));
    }

    public static Phrase fingerprint(@Nullable String digits) {
        return digits == null
                ? Phrase.NONE
                : Phrase.of(digits.substring(0, Math.min(digits.length(), FINGERPRINT_DIGITS)))
                        .hinted(digits);
    }

    public static Callout headline(TrainResult result) {
        TrainResult.Decision decision = result.promotion();

        return new Callout(
                decision.promoted() ? Tone.GOOD : Tone.QUIET,
                "Trained " + result.model() + (decision.promoted() ? ", and promoted it" : ", and did not promote it"),
                "Why: " + decision.reason() + ".\n" + Tables.training(result));
    }

    public Page page(int mostRows) {
        List<Block> blocks = new ArrayList<>();
        Provenance provenance = details.provenance();
        if (provenance == null) {
            blocks.add(new Callout(
                    Tone.QUIET,
                    "No scores",
                    "It was imported without a record of its training. Backtest it to see how good it is."));
        } else {
            Scores scores = provenance.validation();
            blocks.add(new Callout(
                    ScoreViews.skill(scores).tone() == Tone.GOOD ? Tone.GOOD : Tone.QUIET,
                    "On validation, its loss is " + ScoreViews.comparison(scores),
                    "Its weights were chosen on those dates, "
                            + details.splits().validation() + ". A backtest tells how it does on later ones."));
            blocks.add(ScoreViews.tiles(scores));
            blocks.add(Columns.of(
                    Card.around(ScoreViews.calibration(Map.of(details.model(), scores)), ScoreViews.CALIBRATION),
                    ScoreViews.learning(provenance.curve().points())));
            blocks.add(attention(provenance.attention()));
            if (!provenance.validationBySymbol().isEmpty()) {
                blocks.add(ScoreViews.bySymbol("Validation by symbol", provenance.validationBySymbol(), mostRows));
            }
        }
        blocks.add(Card.of("How it was made", facts()));
        blocks.add(Card.shut("Hyperparameters", Parts.fields(Json.MAPPER.valueToTree(details.settings()))));
        Page page = Page.of("Model " + details.model(), blocks);
        return (details.promoted() ? page.tagged(Phrase.badge("promoted", Tone.GOOD)) : page)
                .generated(details.generated());
    }

    private Facts facts() {
        Provenance provenance = details.provenance();
        return Facts.none()
                .and(
                        "Preset",
                        details.preset().label() + ", " + details.recipe().label() + " recipe, seed " + details.seed())
                .and(
                        "Trained by",
                        details.job() == null
                                ? Phrase.of("It was imported")
                                : Phrase.link("Job " + details.job(), Addresses.job(details.job())))
                .and(
                        "Started from",
                        provenance == null
                                ? null
                                : provenance.spec().path("warmStart").textValue())
                .and("Trained on", details.splits().train().toString())
                .and("Validated on", details.splits().validation().toString())
                .and("Has seen bars up to", details.seenUntil().toString())
                .and("Symbols", Text.some(details.symbols()))
                .and("Held out", details.heldOut().isEmpty() ? null : Text.some(details.heldOut()))
                .and(
                        "Signals above",
                        details.settings().target() == Target.CLOSE
                                ? (details.threshold() < Threshold.LARGEST
                                        ? Text.format("a median move of %.2f%%", 100 * details.threshold())
                                        : "nothing, since " + NoSignal.NOT_VALIDATED.explanation())
                                : null)
                .and("Data fingerprint", provenance == null ? null : provenance.data());
    }

    private static Card attention(@Nullable Attention attention) {
        if (attention == null || attention.byPatch().isEmpty()) {
            return Card.of(
                    "Attention", Empty.of("None was recorded for this version. Train it again to see where it looks."));
        }
        int patches = attention.byPatch().get(0).length;
        IntFunction<String> layer = index -> "Layer " + (index + 1);
        return Card.of(
                "Attention",
                Heatmap.of(
                        "By patch of " + Words.count(attention.patchBars(), "bar")
                                + ", in bars before the forecast (%)",
                        layer,
                        IntStream.range(0, patches)
                                .mapToObj(patch -> (patches - patch) * attention.patchBars() + "–"
                                        + ((patches - patch - 1) * attention.patchBars() + 1))
                                .toList(),
                        attention.byPatch().toArray(double[][]::new)),
                Heatmap.of(
                        "By channel (%)",
                        layer, attention.channels(), attention.byChannel().toArray(double[][]::new)),
                Prose.note("The share of the newest patch's attention, as a mean over heads and "
                        + Words.count(attention.windows(), "validation window")
                        + ". It shows what is read, which is not proof of what matters."));
    }
}

package io.barcast.forecast;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.feature.Features;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a model version needs beside its weights. It is stored as JSON.
 *
 * @param format the version of this layout and of the scaling that the weights were trained under
 * @param symbols what it forecasts by default, including symbols that were held out or too short to train on
 * @param trainedUntil the last date that it, or a version that it started from, was trained on
 * @param seenUntil the same, with validation
 * @param prior null for the paper recipe
 * @param scales empty unless the recipe scales by symbol
 * @param threshold the size of median move that makes a signal, chosen on validation
 * @param generated whether it was trained on generated bars
 */
public record ModelCard(
        int format,
        Preset preset,
        Recipe recipe,
        Hyperparameters settings,
        long seed,
        List<String> symbols,
        List<String> heldOut,
        Splits splits,
        LocalDate trainedUntil,
        LocalDate seenUntil,
        Baselines baselines,
        @Nullable Prior prior,
        Map<String, SymbolScale> scales,
        double threshold,
        boolean generated) {
    public static final int FORMAT = 2;

    public ModelCard {
        if (format == 1) {
            heldOut = List.of();
            trainedUntil = splits.train().to();
            seenUntil = splits.validation().to();
            prior = recipe == Recipe.ROBUST ? Prior.plain(baselines, settings) : null;
        }
    }

    /** Reads a card of this or any earlier format. */
    public static ModelCard read(String json) {
        JsonNode tree = Json.read(json, JsonNode.class);
        InvalidInputException.require(
                tree.path("format").asInt() <= FORMAT, "model", "was trained by a newer Barcast; upgrade first");
        return Json.convert(tree, ModelCard.class);
    }

    /** Whether its parts agree with each other, which a card from outside need not. */
    public boolean agreesWithItself() {
        return format >= 1
                && preset != null
                && recipe != null
                && symbols.equals(Symbols.normalizeField(symbols))
                && symbols.containsAll(heldOut)
                && !trainedUntil.isBefore(splits.train().to())
                && !seenUntil.isBefore(splits.validation().to())
                && baselines.fits(settings)
                && (prior == null ? recipe == Recipe.PAPER : recipe == Recipe.ROBUST && prior.fits(settings))
                && scales.values().stream()
                        .allMatch(scale ->
                                scale.channels().size() == settings.inputs().channels()
                                        && scale.close() > 0
                                        && scale.channels().stream().allMatch(moments -> moments.deviation() > 0))
                && threshold >= 0
                && threshold <= Threshold.LARGEST;
    }

    public BarClock clock() {
        return ExchangeCalendar.NYSE.clock(settings.interval());
    }

    public Encoder encoder() {
        return new Encoder(settings, prior);
    }

    /** Prepares at least {@link Hyperparameters#leastHistory} bars as they were prepared in training. */
    public Series series(Bars bars, List<Covariate> covariates) {
        var features = new Features(bars, settings.features());
        Series series =
                baselines.measure(new Series(bars, features, settings, symbolMoments(bars, features), covariates));
        return prior == null ? series : prior.applyTo(series, settings);
    }

    private List<Moments> symbolMoments(Bars bars, Features features) {
        if (!preset.scalesBySymbol(recipe)) {
            return List.of();
        }
        SymbolScale scale = scales.get(bars.symbol());
        if (scale == null) {
            scale = SymbolScale.fit(
                    bars, features, settings.features(), settings.features().warmUp(), settings.leastHistory());
        }
        return scale.appliedTo(bars, features);
    }
}

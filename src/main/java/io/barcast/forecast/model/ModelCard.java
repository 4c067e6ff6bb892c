package io.barcast.forecast.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.feature.Features;
import io.barcast.forecast.Baselines;
import io.barcast.forecast.Covariate;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Moments;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Safetensors;
import io.barcast.forecast.Series;
import io.barcast.forecast.Splits;
import io.barcast.forecast.SymbolScale;
import io.barcast.forecast.Threshold;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a model version needs beside its weights. It is stored as JSON.
 *
 * @param format the version of this layout and of the scaling that the weights were trained under
 * @param symbols what it forecasts by default, including symbols that were held out or too short to train on
 * @param trainedUntil the last date that it, or a version that it started from, was trained on
 * @param seenUntil the same, with validation
 * @param state what its forecaster saves beside the weights, if anything
 * @param scales empty unless the recipe scales by symbol
 * @param threshold the size of median move that makes a signal, chosen on validation
 * @param generated whether it was trained on generated bars
 * @param calendar the one that all its symbols are on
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
        @JsonProperty("prior") @Nullable ObjectNode state,
        Map<String, SymbolScale> scales,
        double threshold,
        boolean generated,
        ExchangeCalendar calendar) {
    public static final int FORMAT = 3;

    /** Reads a card of this or any earlier format. */
    public static ModelCard read(String json) {
        ObjectNode tree = Json.read(json, ObjectNode.class);
        InvalidInputException.require(
                tree.path("format").asInt() <= FORMAT, "model", "was trained by a newer Barcast; upgrade first");
        OldFormats.upgrade(tree);
        return Json.convert(tree, ModelCard.class);
    }

    /** Whether its parts agree with each other. An imported file is checked by this, and then by {@link #load}. */
    public boolean agreesWithItself() {
        return format >= 1
                && preset != null
                && recipe != null
                && calendar != null
                && symbols.equals(Symbols.normalizeField(symbols))
                && symbols.containsAll(heldOut)
                && !trainedUntil.isBefore(splits.train().to())
                && !seenUntil.isBefore(splits.validation().to())
                && Stream.of(splits.train().from(), trainedUntil, seenUntil)
                        .allMatch(date -> date.getYear() >= 0 && date.getYear() <= 9999)
                && baselines.fits(settings)
                && scales.values().stream()
                        .allMatch(scale ->
                                scale.channels().size() == settings.inputs().channels()
                                        && scale.close() > 0
                                        && scale.channels().stream().allMatch(moments -> moments.deviation() > 0))
                && threshold >= 0
                && threshold <= Threshold.LARGEST;
    }

    public BarClock clock() {
        return calendar.clock(settings.interval());
    }

    /** The same card on a later edition of its calendar, which may know more holidays. */
    public ModelCard on(ExchangeCalendar edition) {
        return new ModelCard(
                format,
                preset,
                recipe,
                settings,
                seed,
                symbols,
                heldOut,
                splits,
                trainedUntil,
                seenUntil,
                baselines,
                state,
                scales,
                threshold,
                generated,
                edition);
    }

    public Forecaster load(Safetensors weights) {
        return Recipe.kindOf(recipe).load(settings, state, weights);
    }

    /** Prepares at least {@link Hyperparameters#leastHistory} bars as they were prepared in training. */
    public Series series(Bars bars, List<Covariate> covariates) {
        var features = new Features(bars, settings.features());
        return baselines.measure(new Series(bars, features, settings, symbolMoments(bars, features), covariates));
    }

    private List<Moments> symbolMoments(Bars bars, Features features) {
        if (!recipe.scalesBySymbol(preset)) {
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

package io.barcast.model;

import io.barcast.feature.Features;
import io.barcast.market.Bars;
import java.util.List;
import java.util.Map;

/**
 * All that a model version needs beside its weights. It is stored as JSON.
 *
 * @param format the version of this layout and of the scaling that the weights were trained under
 * @param symbols what it forecasts by default, including symbols that were too short to train on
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
        Splits splits,
        Baselines baselines,
        Map<String, SymbolScale> scales,
        double threshold,
        boolean generated) {

    public static final int FORMAT = 1;

    public Encoder encoder() {
        return new Encoder(settings, recipe, baselines);
    }

    /** Prepares at least {@link Hyperparameters#leastHistory} bars as they were prepared in training. */
    public Series series(Bars bars) {
        var features = new Features(bars, settings.channels());
        if (!preset.scalesBySymbol(recipe)) {
            return new Series(bars, features, settings, List.of());
        }
        SymbolScale scale = scales.get(bars.symbol());
        if (scale == null) {
            scale = SymbolScale.fit(
                    bars, features, settings.channels(), Features.warmUp(settings.channels()), settings.leastHistory());
        }
        return new Series(bars, features, settings, scale.appliedTo(bars, features));
    }
}

package io.barcast.forecast.model;

import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Overrides;
import io.barcast.forecast.Preset;
import io.barcast.forecast.network.TransformerKind;
import io.barcast.forecast.prior.PriorKind;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.support.Labelled;

/** How a model is made. This is where a kind of {@link Forecaster} is registered. */
public enum Recipe implements Labelled {
    /** The transformer, on inputs scaled within the window, corrects a prior. */
    ROBUST,
    /** The transformer alone, on the papers' z-scores. */
    PAPER;

    /** Section 3.4 of the NOVA paper. */
    private static final String DAILY_CLEANING = "{\"dropZeroVolume\": true, \"fillDays\": 3, \"dropHalfDays\": true}";

    /** Static, since a native build keeps every method of the types that a JSON value's fields and getters name. */
    public static Forecaster.Kind kindOf(Recipe recipe) {
        return switch (recipe) {
            case ROBUST -> new TransformerKind(new PriorKind());
            case PAPER -> new TransformerKind(null);
        };
    }

    /** The paper recipe includes the daily papers' cleaning. */
    public Hyperparameters defaults(Preset preset) {
        Hyperparameters usual = preset.defaults();
        return this == PAPER && usual.interval() == Interval.DAY
                ? usual.with(Json.read(DAILY_CLEANING, Overrides.class))
                : usual;
    }

    public boolean scalesBySymbol(Preset preset) {
        return this == PAPER && preset.paperScalesBySymbol();
    }
}

package io.barcast.model;

import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import java.util.List;
import java.util.Map;

/** The reports' models. */
public enum Preset implements Labelled {
    HELIOS,
    NOVA;

    /**
     * How a preset's report trades it.
     *
     * @param threshold the size of median move that makes a signal
     * @param maxHold in bars
     * @param paysCosts whether the report charges costs and slippage
     */
    public record Trading(double threshold, boolean longOnly, int maxHold, boolean paysCosts) {}

    /** The daily reports' recipe includes their cleaning. */
    public Hyperparameters defaults(Recipe recipe) {
        return recipe == Recipe.PAPER && defaults().interval() == Interval.DAY
                ? defaults()
                        .with(Json.convert(
                                Map.of("dropZeroVolume", true, "fillDays", 3, "dropHalfDays", true), Overrides.class))
                : defaults();
    }

    public Hyperparameters defaults() {
        return switch (this) {
            case HELIOS ->
                new Hyperparameters(
                        Interval.FIVE_MINUTES,
                        /* regularHours= */ true,
                        /* dropZeroVolume= */ false,
                        /* fillDays= */ 0,
                        /* dropHalfDays= */ false,
                        /* channels= */ 12,
                        /* context= */ 200,
                        /* patch= */ 20,
                        /* width= */ 192,
                        /* layers= */ 4,
                        /* heads= */ 6,
                        AttentionOrder.CHANNEL_FIRST,
                        /* headWidth= */ 192,
                        /* dropout= */ 0.10,
                        /* targets= */ List.of(6),
                        /* quantiles= */ List.of(0.05, 0.10, 0.25, 0.50, 0.75, 0.90, 0.95),
                        /* stride= */ 30,
                        /* batch= */ 96,
                        LearningSchedule.ONE_CYCLE,
                        /* learningRate= */ 3e-4,
                        /* finalLearningRate= */ 1.2e-9,
                        /* warmupSteps= */ 2000,
                        /* weightDecay= */ 0.05,
                        /* clipNorm= */ 1.0,
                        /* epochs= */ 30,
                        /* patience= */ 5,
                        /* maxSteps= */ null,
                        /* minBars= */ 1000,
                        /* validationWindows= */ 8192);
            case NOVA ->
                new Hyperparameters(
                        Interval.DAY,
                        /* regularHours= */ true,
                        /* dropZeroVolume= */ false,
                        /* fillDays= */ 0,
                        /* dropHalfDays= */ false,
                        /* channels= */ 24,
                        /* context= */ 200,
                        /* patch= */ 10,
                        /* width= */ 512,
                        /* layers= */ 8,
                        /* heads= */ 8,
                        AttentionOrder.TIME_FIRST,
                        /* headWidth= */ 1024,
                        /* dropout= */ 0.15,
                        /* targets= */ List.of(1, 2, 3, 4, 5),
                        /* quantiles= */ List.of(0.10, 0.25, 0.35, 0.50, 0.65, 0.75, 0.90),
                        /* stride= */ 5,
                        /* batch= */ 32,
                        LearningSchedule.COSINE,
                        /* learningRate= */ 2e-4,
                        /* finalLearningRate= */ 2e-6,
                        /* warmupSteps= */ 500,
                        /* weightDecay= */ 0.05,
                        /* clipNorm= */ 1.0,
                        /* epochs= */ 50,
                        /* patience= */ 5,
                        /* maxSteps= */ null,
                        /* minBars= */ 0,
                        /* validationWindows= */ 8192);
        };
    }

    public Trading trading() {
        return switch (this) {
            case HELIOS -> new Trading(0.001, /* longOnly= */ false, 40, /* paysCosts= */ false);
            case NOVA -> new Trading(0.03, /* longOnly= */ true, 21, /* paysCosts= */ true);
        };
    }

    /** Whether z-scores use each symbol's training statistics, and not each window's own. */
    public boolean scalesBySymbol(Recipe recipe) {
        return recipe == Recipe.PAPER && this != HELIOS;
    }

    /** The preset whose trading rules suit bars of this length. */
    public static Preset suiting(Interval interval) {
        return interval.isIntraday() ? HELIOS : NOVA;
    }
}

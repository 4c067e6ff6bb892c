package io.barcast.forecast;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.support.Labelled;

/** The papers' models. The papers give ATLAS and VEGA a line each, so those two are Barcast's own design. */
public enum Preset implements Labelled {
    HELIOS("""
            {"interval": "5m", "channels": 12, "context": 200, "patch": 20, "width": 192, "layers": 4, "heads": 6,
             "attentionOrder": "channel-first", "headWidth": 192, "targets": [6],
             "quantiles": [0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95], "stride": 30, "batch": 96, "schedule": "one-cycle",
             "finalLearningRate": 1.2e-9, "warmupSteps": 2000, "epochs": 30, "minBars": 1000}"""),
    NOVA("""
            {"context": 200, "width": 512, "layers": 8, "headWidth": 1024, "dropout": 0.15, "batch": 32,
             "learningRate": 2e-4}"""),
    ORION("{}"),
    ATLAS("""
            {"interval": "1w", "channels": 12, "context": 100, "width": 192, "heads": 6, "headWidth": 192,
             "targets": [1, 2, 3, 4], "stride": 1}"""),
    VEGA("""
            {"width": 128, "layers": 3, "heads": 4, "headWidth": 128, "target": "volatility", "targets": [5],
             "quantiles": [0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95]}""");

    /** ORION's numbers. Each preset lists where it differs. */
    private static final String SHARED = """
            {"interval": "1d", "regularHours": true, "dropZeroVolume": false, "fillDays": 0, "dropHalfDays": false,
             "channels": 24, "covariates": [], "context": 120, "patch": 10, "width": 384, "layers": 4, "heads": 8,
             "attentionOrder": "time-first", "headWidth": 768, "dropout": 0.1, "target": "close",
             "targets": [1, 2, 3, 4, 5], "quantiles": [0.1, 0.25, 0.35, 0.5, 0.65, 0.75, 0.9], "learnedScale": true,
             "stride": 5, "batch": 64, "schedule": "cosine", "learningRate": 3e-4, "finalLearningRate": 2e-6,
             "warmupSteps": 500, "weightDecay": 0.05, "clipNorm": 1, "epochs": 50, "patience": 5, "minBars": 0,
             "validationWindows": 8192}""";

    /**
     * How a preset's paper trades it.
     *
     * @param threshold the size of median move that makes a signal
     * @param maxHold in bars
     * @param paysCosts whether the paper charges costs and slippage
     */
    public record Trading(double threshold, boolean longOnly, int maxHold, boolean paysCosts) {}

    private final String differences;

    Preset(String differences) {
        this.differences = differences;
    }

    public Hyperparameters defaults() {
        return Json.convert(
                Json.read(SHARED, ObjectNode.class).setAll(Json.read(differences, ObjectNode.class)),
                Hyperparameters.class);
    }

    public Trading trading() {
        return switch (this) {
            case HELIOS -> new Trading(0.001, /* longOnly= */ false, 40, /* paysCosts= */ false);
            case NOVA, ORION, VEGA -> new Trading(0.03, /* longOnly= */ true, 21, /* paysCosts= */ true);
            case ATLAS -> new Trading(0.03, /* longOnly= */ true, 8, /* paysCosts= */ true);
        };
    }

    /** Whether the preset's paper z-scores by each symbol's training statistics, and not by each window's own. */
    public boolean paperScalesBySymbol() {
        return this != HELIOS;
    }

    /** The preset whose trading rules suit bars of this length. */
    public static Preset suiting(Interval interval) {
        return interval.isIntraday() ? HELIOS : NOVA;
    }
}

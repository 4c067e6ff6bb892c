package io.barcast.forecast;

import io.barcast.support.Labelled;

/** How inputs and targets are scaled. */
public enum Recipe implements Labelled {
    /** Scales within the window, and forecasts a correction to the seasonal baseline. */
    ROBUST,
    /** The reports' z-scores. */
    PAPER
}

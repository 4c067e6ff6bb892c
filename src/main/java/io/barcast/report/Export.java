package io.barcast.report;

import io.barcast.support.Labelled;

/** What can be taken from a job that has succeeded. */
public enum Export implements Labelled {
    FORECASTS,
    TRADES,
    WEIGHTS,
    REPORT
}

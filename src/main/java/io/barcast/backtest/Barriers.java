package io.barcast.backtest;

import io.barcast.support.Labelled;

/** Which part of a forecast a trade's target lies at. The stop is always that distance over the ratio. */
public enum Barriers implements Labelled {
    MEDIAN,
    /** The highest quantile for a long, and the lowest for a short. */
    QUANTILES
}

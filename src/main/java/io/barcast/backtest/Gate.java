package io.barcast.backtest;

import io.barcast.support.Labelled;

/** What can keep a signal from being traded. */
public enum Gate implements Labelled {
    VIX,
    INDEX_VOLATILITY,
    SPREAD,
    VOLATILITY,
    ENSEMBLE
}

package io.barcast.backtest;

import io.barcast.support.Labelled;

/** Why a trade ended. */
public enum ExitReason implements Labelled {
    TARGET,
    STOP,
    TIMEOUT,
    /** The bars ran out first; the trade is marked at the last close. */
    OPEN
}

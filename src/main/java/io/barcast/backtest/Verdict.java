package io.barcast.backtest;

import io.barcast.support.Labelled;

/** Whether a result can be told from luck. */
public enum Verdict implements Labelled {
    EDGE,
    NO_EDGE,
    TOO_FEW_TRADES,
    /** The dates hold too few stretches as long as the hold, however many trades they have. */
    PERIOD_TOO_SHORT
}

package io.barcast.backtest;

import io.barcast.support.Labelled;

/** What happens when the bars do not show which barrier came first. */
public enum Fills implements Labelled {
    /** A bar that opens beyond a barrier fills at its open; one that touches both fills at the stop. */
    STOP_FIRST,
    /** The same, but one that touches both fills at the target. */
    TARGET_FIRST,
    /** Always fills at the barrier. A rising bar hit its low first, and a falling bar its high. */
    PAPER
}

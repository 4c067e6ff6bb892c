package io.barcast.backtest;

import io.barcast.support.Labelled;

/** Why a trade ended. */
public enum ExitReason implements Labelled {
    TARGET,
    STOP,
    TIMEOUT,
    /** The symbol did not trade in the hold's last bar, so the trade ended at the next open at which it did. */
    OVERDUE,
    /** A portfolio no longer wanted the symbol on that side. */
    REBALANCE,
    /** The bars ran out first; the trade is marked at the last close. */
    OPEN
}

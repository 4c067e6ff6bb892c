package io.barcast.market;

import io.barcast.support.Labelled;

/** What a check of stored bars can find, gravest first. */
public enum FindingKind implements Labelled {
    /** A bar whose values cannot be real. Models and backtests skip it. */
    BAD_BAR,
    /** A high or a low that cannot be real. Models and backtests skip that one price. */
    BAD_TICK,
    /** A jump between two sessions that is near a usual split ratio, with no action to account for it. */
    POSSIBLE_SPLIT,
    /** A split or dividend that the prices do not show. */
    UNMATCHED_ACTION,
    /** A price far from those beside it, which may yet be real. */
    LARGE_MOVE,
    GAP,
    /** Bars on a date on which their market is shut. */
    OFF_CALENDAR,
    /** The last bar is old. This depends on the present date, and so is never stored. */
    STALE;

    /** Whether models and backtests skip what was found. All else is read as it is. */
    public boolean isSkipped() {
        return this == BAD_BAR || this == BAD_TICK;
    }

    /** Whether it casts doubt on prices, and not on which bars there are. */
    public boolean isAboutPrices() {
        return compareTo(LARGE_MOVE) <= 0;
    }
}

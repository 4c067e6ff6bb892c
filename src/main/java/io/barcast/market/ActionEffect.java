package io.barcast.market;

/**
 * What a split or dividend does to one series.
 *
 * @param time the stamp of the first bar after it, which for a split may be a few days from its date
 * @param ratio if it is applied, new shares for each old one or the part of the price that a dividend leaves; else 1
 * @param jump the close before over the open after, with the factors applied; NaN if it is outside the bars
 * @param splitInWeek the split, if the weekly bar at {@code time} has prices from both sides of it; else 1
 */
public record ActionEffect(
        CorporateAction action, Outcome outcome, long time, double ratio, double jump, double splitInWeek) {

    /** Whether an action changes the adjusted prices, and if not, why. */
    public enum Outcome {
        APPLIED,
        /** The vendor's adjusted closes or re-adjusted prices allow for it. */
        ALLOWED_FOR,
        /** The prices do not move by it, so they are taken to allow for it. */
        IN_PRICES,
        /** The series lacks bars on one side of it. */
        OUTSIDE,
        /** The same split is listed again on a date nearby, and counts there. */
        REPEATED,
        /** A dividend that is no smaller than the price. */
        IMPOSSIBLE
    }

    static ActionEffect none(CorporateAction action, Outcome outcome, long time, double jump) {
        return new ActionEffect(action, outcome, time, 1, jump, 1);
    }

    public boolean isSplit() {
        return action.kind() == CorporateAction.Kind.SPLIT;
    }

    /** What earlier prices are multiplied by. */
    double price() {
        return isSplit() ? 1 / ratio : ratio;
    }

    double volume() {
        return isSplit() ? ratio : 1;
    }
}

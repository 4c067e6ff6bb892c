package io.barcast.market;

import io.barcast.support.Labelled;
import org.jspecify.annotations.Nullable;

/** The cleaning rules of section 4.3 of the HELIOS paper, except that real bars below a cent are kept. */
public final class Cleaning {
    private static final double CENT = 0.01;
    /** A price below a cent, in a bar that reaches this many times as high, stands in for a missing one. */
    private static final double WIDEST_RANGE = 1000;
    /** Cheap coins cost a billionth, and prices adjusted for many reverse splits pass a trillion. */
    private static final double LEAST_PRICE = 1e-12;

    private static final double MOST_PRICE = 1e15;
    private static final double MOST_VOLUME = 1e18;
    private static final double EXTREME_MOVE = 0.5;
    /** Adjusted prices are products of floats, so a close can pass its own high in the last digits. */
    private static final double ROUNDING = 1e-9;

    /** Why a row is dropped. */
    public enum Defect implements Labelled {
        UNREADABLE,
        MISSING_VALUE,
        NEGATIVE_PRICE,
        NEAR_ZERO_PRICE,
        HUGE_VALUE,
        INCONSISTENT_PRICES,
        NEGATIVE_VOLUME,
        DUPLICATE,
        /** A date with no price at all, as vendors pad the days before a listing. */
        NO_PRICES,
        UNFINISHED;

        /** Whether many such rows show that a file is being misread. */
        public boolean isFault() {
            return this != DUPLICATE && this != NO_PRICES && this != UNFINISHED;
        }
    }

    private Cleaning() {}

    /** What is wrong with a bar, if anything. A missing value is NaN. */
    public static @Nullable Defect defect(double open, double high, double low, double close, double volume) {
        if (Double.isNaN(open + high + low + close + volume)) {
            return Double.isNaN(open) && Double.isNaN(high) && Double.isNaN(low) && Double.isNaN(close)
                    ? Defect.NO_PRICES
                    : Defect.MISSING_VALUE;
        }
        double least = Math.min(Math.min(open, close), Math.min(high, low));
        if (least < LEAST_PRICE || (least < CENT && least * WIDEST_RANGE < high)) {
            return least < 0 ? Defect.NEGATIVE_PRICE : Defect.NEAR_ZERO_PRICE;
        }
        if (high > MOST_PRICE || volume > MOST_VOLUME) {
            return Defect.HUGE_VALUE;
        }
        if (high * (1 + ROUNDING) < Math.max(open, close) || low * (1 - ROUNDING) > Math.min(open, close)) {
            return Defect.INCONSISTENT_PRICES;
        }
        return volume < 0 ? Defect.NEGATIVE_VOLUME : null;
    }

    /** Whether a move from one close to the next is large enough to flag. Such bars are kept. */
    public static boolean isExtreme(double previousClose, double close) {
        return Math.abs(close / previousClose - 1) > EXTREME_MOVE;
    }
}

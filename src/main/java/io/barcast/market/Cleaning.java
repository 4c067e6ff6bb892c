package io.barcast.market;

import io.barcast.support.Labelled;
import org.jspecify.annotations.Nullable;

/** The cleaning rules of section 4.3 of the HELIOS report. */
public final class Cleaning {
    private static final double LEAST_PRICE = 0.01;
    private static final double EXTREME_MOVE = 0.5;
    /** Adjusted prices are products of floats, so a close can pass its own high in the last digits. */
    private static final double ROUNDING = 1e-9;

    /** Why a row is dropped. */
    public enum Defect implements Labelled {
        UNREADABLE,
        MISSING_VALUE,
        NEGATIVE_PRICE,
        NEAR_ZERO_PRICE,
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
        if (!Double.isFinite(open + high + low + close + volume)) {
            return Double.isNaN(open) && Double.isNaN(high) && Double.isNaN(low) && Double.isNaN(close)
                    ? Defect.NO_PRICES
                    : Defect.MISSING_VALUE;
        }
        double least = Math.min(Math.min(open, close), Math.min(high, low));
        if (least < LEAST_PRICE) {
            return least < 0 ? Defect.NEGATIVE_PRICE : Defect.NEAR_ZERO_PRICE;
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

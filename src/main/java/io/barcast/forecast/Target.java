package io.barcast.forecast;

import io.barcast.support.Labelled;
import java.util.function.IntToDoubleFunction;

/**
 * What a model forecasts. Either way the outcome is a logarithm, and it is made comparable across symbols and dates by
 * taking out a positive size: a return is divided by it, and a log volatility has its logarithm subtracted.
 */
public enum Target implements Labelled {
    /** The log return from the anchor's close to a later close. */
    CLOSE,
    /** The log of the root mean square of the one-bar log returns up to a later close. */
    VOLATILITY;

    /** A floor, since the volatility of bars that never move is zero, which has no logarithm. */
    private static final double LEAST_VOLATILITY = 1e-5;

    public double outcome(IntToDoubleFunction close, int anchor, int ahead) {
        if (this == CLOSE) {
            return Math.log(close.applyAsDouble(anchor + ahead) / close.applyAsDouble(anchor));
        }
        double squares = 0;
        for (int bar = anchor; bar < anchor + ahead; bar++) {
            squares += Math.pow(CLOSE.outcome(close, bar, 1), 2);
        }
        return Math.log(Math.max(Math.sqrt(squares / ahead), LEAST_VOLATILITY));
    }

    /** An outcome as users read it: a price, or one bar's volatility as a fraction. */
    public double value(double outcome, double anchorClose) {
        return this == CLOSE ? anchorClose * (1 + Math.expm1(outcome)) : Math.exp(outcome);
    }

    /** Takes a size out of an outcome. */
    public double overSize(double size, double outcome) {
        return this == CLOSE ? outcome / size : outcome - Math.log(size);
    }

    /** Puts a size back into an outcome. */
    public double timesSize(double size, double outcome) {
        return this == CLOSE ? outcome * size : outcome + Math.log(size);
    }

    /** How large a move an outcome stands for. */
    public double size(double outcome) {
        return this == CLOSE ? Math.abs(outcome) : Math.exp(outcome);
    }
}

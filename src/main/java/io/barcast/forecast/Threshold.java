package io.barcast.forecast;

/** The size of median move that makes a signal. */
public final class Threshold {
    /** No forecast reaches it in practice, so it stands for "do not trade". */
    public static final double LARGEST = 10;

    private Threshold() {}
}

package io.barcast.forecast;

import io.barcast.feature.Channel;
import java.util.function.DoubleUnaryOperator;

/** A recipe's way between prices and the network's numbers. Nothing here reads a bar after the window's anchor. */
interface Scaling {
    /**
     * One window's target space, in which the loss is taken. A forecast there is {@code offset + spread * output}.
     *
     * @param offset for each quantile of each step
     * @param spread for each step
     */
    record Frame(double[] offset, double[] spread, DoubleUnaryOperator fromOutcome, DoubleUnaryOperator toOutcome) {}

    /** Scales one channel of a window in place. */
    void scale(Series series, int anchor, Channel channel, double[] window);

    Frame frame(Series series, int anchor);
}

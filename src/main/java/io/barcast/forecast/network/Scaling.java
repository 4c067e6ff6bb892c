package io.barcast.forecast.network;

import io.barcast.feature.Channel;
import io.barcast.forecast.ScaledForecast;
import io.barcast.forecast.Series;

/** Converts between prices and the network's numbers. Nothing here reads a bar after the window's anchor. */
interface Scaling {
    /** What one window's outputs mean: the forecast is {@code offset + spread * output}, with one spread for each step. */
    record Frame(ScaledForecast offset, double[] spread) {}

    /** Scales one channel of a window in place. */
    void scale(Series series, int anchor, Channel channel, double[] window);

    Frame frame(Series series, int anchor);
}

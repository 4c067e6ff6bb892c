package io.barcast.forecast;

import io.barcast.feature.Channel;
import io.barcast.feature.FeatureSet;
import io.barcast.feature.Features;
import io.barcast.market.Bars;
import io.barcast.support.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One symbol's means and deviations, by which the daily papers z-score its channels. They must survive later changes to
 * the stored history, so the symbol's first bar at training time is kept as an origin. OBV is counted from that bar, and
 * a later split is found by comparing that bar's price and volume with those kept here.
 *
 * @param origin the stamp of that bar
 * @param close its close
 * @param volume the total of the first bars from the origin
 */
public record SymbolScale(long origin, double close, double volume, List<Moments> channels) {
    private static final int VOLUME_BARS = 20;

    /** Fits bars {@code from} up to, but not including, {@code to}. */
    public static SymbolScale fit(Bars bars, Features features, FeatureSet set, int from, int to) {
        List<Moments> channels = new ArrayList<>();
        for (Channel channel : set.channels()) {
            double[] column = features.column(channel);
            Moments moments = Moments.of(column, from, to);
            channels.add(
                    channel == Channel.OBV ? new Moments(moments.mean() - column[0], moments.deviation()) : moments);
        }
        return new SymbolScale(bars.time()[0], bars.close()[0], volumeFrom(bars, 0), channels);
    }

    /** The statistics in the units that these bars have now. */
    public List<Moments> appliedTo(Bars bars, Features features) {
        int at = bars.indexOf(origin);
        if (at < 0) {
            throw new InvalidInputException(bars.symbol() + " no longer has its bar of "
                    + bars.interval().format(origin) + ", from which the model's scaling is counted");
        }
        double priceFactor = bars.close()[at] / close;
        double volumeNow = volumeFrom(bars, at);
        double volumeFactor = volume > 0 && volumeNow > 0 ? volumeNow / volume : 1;
        List<Moments> applied = new ArrayList<>();
        for (Channel channel : FeatureSet.ofSize(channels.size()).channels()) {
            double factor = switch (channel.unit()) {
                case PRICE, PRICE_DIFFERENCE -> priceFactor;
                case SHARES -> volumeFactor;
                case NONE -> 1;
            };
            double shift = channel == Channel.OBV ? features.column(channel)[at] : 0;
            Moments stored = channels.get(applied.size());
            applied.add(new Moments(shift + factor * stored.mean(), factor * stored.deviation()));
        }
        return applied;
    }

    private static double volumeFrom(Bars bars, int first) {
        return Arrays.stream(bars.volume(), first, Math.min(first + VOLUME_BARS, bars.size()))
                .sum();
    }
}

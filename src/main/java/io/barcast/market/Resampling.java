package io.barcast.market;

/** Makes longer bars from shorter ones. Daily and weekly bars hold regular hours only. */
public final class Resampling {
    private Resampling() {}

    /**
     * Leaves out a bar that the source does not span from its start to its end.
     *
     * @param opens when the source's very first bar starts, in epoch seconds
     * @param closes when its very last bar ends
     */
    public static Bars to(Interval interval, Bars source, long opens, long closes) {
        BarClock clock = source.clock().calendar().clock(interval);
        Bars bars = interval.isIntraday() ? source : source.regularHours();
        var longer = new BarsBuilder();
        int end;
        for (int start = 0; start < bars.size(); start = end) {
            long stamp = interval.isIntraday() ? clock.stampAt(bars.time()[start]) : clock.stampOf(bars.date(start));
            end = bars.countBefore(
                    interval.isIntraday()
                            ? clock.closes(stamp)
                            : bars.clock().startOf(clock.dateOf(stamp + interval.seconds())));
            if (clock.opens(stamp) < opens || clock.closes(stamp) > closes) {
                continue;
            }
            double high = 0;
            double low = Double.POSITIVE_INFINITY;
            double volume = 0;
            for (int i = start; i < end; i++) {
                high = Math.max(high, bars.high()[i]);
                low = Math.min(low, bars.low()[i]);
                volume += bars.volume()[i];
            }
            longer.add(stamp, bars.open()[start], high, low, bars.close()[end - 1], volume);
        }
        return longer.build(bars.symbol(), clock);
    }
}

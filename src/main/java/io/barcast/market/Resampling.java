package io.barcast.market;

import java.time.LocalDate;
import java.util.Optional;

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
            long stamp = interval.isIntraday()
                    ? bars.time()[start] - Math.floorMod(bars.time()[start], interval.seconds())
                    : clock.stampOf(bars.date(start));
            end = bars.countBefore(
                    interval.isIntraday()
                            ? stamp + interval.seconds()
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

    /** The dates of the whole bars that a source gives, if it gives any. */
    public static Optional<DateRange> span(BarClock clock, long opens, long closes) {
        Interval interval = clock.interval();
        LocalDate from = clock.calendar().dateOf(opens);
        LocalDate to = clock.calendar().dateOf(closes - 1);
        if (!interval.isIntraday()) {
            long first = clock.stampOf(from);
            long last = clock.stampOf(to);
            while (clock.opens(first) < opens || !clock.trades(first)) {
                first += interval.seconds();
            }
            while (clock.closes(last) > closes || !clock.trades(last)) {
                last -= interval.seconds();
            }
            from = clock.dateOf(first);
            to = clock.lastDateOf(last);
        }
        return from.isAfter(to) ? Optional.empty() : Optional.of(new DateRange(from, to));
    }
}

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
        Bars bars = interval.isIntraday() ? source : ExchangeCalendar.regularHours(source);
        var longer = new BarsBuilder();
        int end;
        for (int start = 0; start < bars.size(); start = end) {
            long stamp = interval.isIntraday()
                    ? bars.time()[start] - Math.floorMod(bars.time()[start], interval.seconds())
                    : interval.stampOf(bars.date(start));
            end = bars.countBefore(
                    interval.isIntraday()
                            ? stamp + interval.seconds()
                            : bars.interval().startOf(interval.dateOf(stamp + interval.seconds())));
            if (interval.opens(stamp) < opens || interval.closes(stamp) > closes) {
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
        return longer.build(bars.symbol(), interval);
    }

    /** The dates of the whole bars that a source gives, if it gives any. */
    public static Optional<DateRange> span(Interval interval, long opens, long closes) {
        LocalDate from = Interval.MINUTE.dateOf(opens);
        LocalDate to = Interval.MINUTE.dateOf(closes - 1);
        if (!interval.isIntraday()) {
            long first = interval.stampOf(from);
            long last = interval.stampOf(to);
            while (interval.opens(first) < opens || !interval.trades(first)) {
                first += interval.seconds();
            }
            while (interval.closes(last) > closes || !interval.trades(last)) {
                last -= interval.seconds();
            }
            from = interval.dateOf(first);
            to = interval.lastDateOf(last);
        }
        return from.isAfter(to) ? Optional.empty() : Optional.of(new DateRange(from, to));
    }
}

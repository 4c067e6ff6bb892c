package io.barcast.market;

import java.time.Duration;
import java.util.Arrays;

/**
 * Values that become known at a moment and later expire, such as a daily close or a model's vote. Reading one through
 * {@link #at} is what keeps a slower series' unfinished bar away from a faster one. Moments are epoch seconds.
 *
 * @param known rising
 * @param expires the first moment at which each no longer holds
 */
public record Timeline(long[] known, long[] expires, double[] values) {
    /** Longer than any closure of the exchange, and than a weekly bar. */
    private static final long STALE_SECONDS = Duration.ofDays(12).toSeconds();

    /** One value for each bar, known when that bar closes. */
    public static Timeline of(Bars bars, double[] values) {
        long[] closes = Arrays.stream(bars.time()).map(bars.clock()::closes).toArray();
        return new Timeline(
                closes,
                Arrays.stream(closes).map(close -> close + STALE_SECONDS).toArray(),
                values);
    }

    /** The latest value known at this moment; NaN if there is none, or it has expired. */
    public double at(long moment) {
        int found = Arrays.binarySearch(known, moment);
        int latest = found >= 0 ? found : -found - 2;
        return latest >= 0 && moment < expires[latest] ? values[latest] : Double.NaN;
    }
}

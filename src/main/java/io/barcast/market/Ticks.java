package io.barcast.market;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Stocks trade in whole cents. Prices that a vendor has adjusted are whole cents times one number, which can be found
 * again unless the vendor has rounded them.
 */
final class Ticks {
    private static final int BARS = 5;
    /** In cents. It allows for prices that were kept as 32-bit floats, or to four decimals. */
    private static final double TOLERANCE = 0.03;
    /** Fewer could fit one of the many scales that are tried by chance. */
    private static final int LEAST_PRICES = 10;
    /** Decades of dividends leave about a quarter of a price. */
    private static final int MOST_SHRUNK = 4;

    private static final int MOST_TRIALS = 300_000;

    private Ticks() {}

    /**
     * The scale of the bars before an index over that of those from it on, or NaN if either cannot be found.
     *
     * @param splits the product of later splits that the prices are known to allow for
     */
    static double scaleChange(Bars bars, int index, double splits) {
        double after = scale(bars.slice(index, Math.min(bars.size(), index + BARS)), splits);
        return Double.isNaN(after) ? after : scale(bars.slice(Math.max(0, index - BARS), index), splits) / after;
    }

    /** The largest number up to 1 that the prices are whole cents times. */
    private static double scale(Bars bars, double splits) {
        double[] cents = Stream.of(bars.close(), bars.open(), bars.high(), bars.low())
                .flatMapToDouble(Arrays::stream)
                .distinct()
                .map(price -> 100 * price * splits)
                .toArray();
        if (areWhole(cents, 1)) {
            return 1;
        }
        if (cents.length >= LEAST_PRICES) {
            double most = Math.min(MOST_SHRUNK * cents[0], cents[0] + MOST_TRIALS);
            for (long traded = (long) cents[0] + 1; traded <= most; traded++) {
                if (areWhole(cents, (double) traded / cents[0])) {
                    return cents[0] / (double) traded;
                }
            }
        }
        return Double.NaN;
    }

    /** A few opens, highs and lows are trades at half a cent. */
    private static boolean areWhole(double[] cents, double multiplier) {
        int misses = cents.length / 6;
        for (int i = 0; i < cents.length && misses >= 0; i++) {
            double traded = cents[i] * multiplier;
            misses -= Math.abs(traded - Math.rint(traded)) > TOLERANCE ? 1 : 0;
        }
        return misses >= 0;
    }
}

package io.barcast.market;

import static java.util.Objects.requireNonNullElse;

import io.barcast.support.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The bars that a delivery shares with the stored ones, and the scale of the new prices on each. A vendor that has
 * adjusted its history sends the same days multiplied by one number, which changes only at an ex-date. Another
 * company's prices follow no such number.
 */
final class Overlap {
    /** As a log ratio: the most by which a vendor's correction moves a price. */
    static final double CORRECTION = Math.log(1.05);
    /** Two sources of one stock's closes usually differ by far less, and two stocks by more. */
    private static final double USUAL_DIFFERENCE = Math.log(1.005);

    /** A scale is believed where this many of {@link #BARS_COMPARED} bars in a row show it. */
    private static final int ENOUGH_BARS = 3;

    private static final int BARS_COMPARED = 5;

    private final Delivery delivery;
    private final Bars fresh;
    private final Bars stored;
    private final Factors factors;
    /** For each shared bar, its index among the new bars and among the stored ones. */
    private final int[] inFresh;

    private final int[] inStored;
    private final double[] scales;

    Overlap(Delivery delivery, Bars stored, Factors factors) {
        this.delivery = delivery;
        this.fresh = delivery.bars();
        this.stored = stored;
        this.factors = factors;
        inStored = IntStream.range(0, stored.size())
                .filter(i -> fresh.indexOf(stored.time()[i]) >= 0)
                .toArray();
        inFresh = Arrays.stream(inStored)
                .map(i -> fresh.indexOf(stored.time()[i]))
                .toArray();
        scales = new double[size()];
        findScales();
        if (2
                        * IntStream.range(0, size())
                                .filter(bar -> shows(bar, scales[bar]))
                                .count()
                <= size()) {
            Arrays.fill(scales, 1);
        }
    }

    int size() {
        return inFresh.length;
    }

    long time(int bar) {
        return fresh.time()[inFresh[bar]];
    }

    /** The last shared bar up to a stored bar's stamp, or the first if there is none. */
    int lastBy(long time) {
        int found = Arrays.binarySearch(inStored, stored.countBefore(time));
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    /** New prices over stored ones, apart from corrections. */
    double scale(int bar) {
        return scales[bar];
    }

    /** Whether the two are prices of one stock, even if some bars differ. */
    boolean isOneStock() {
        return 2 * IntStream.range(0, size()).filter(this::agrees).count() >= size();
    }

    /** The shared bars that differ by more than a correction. */
    int[] outliers() {
        return IntStream.range(0, size())
                .filter(bar -> !hasAllPricesAt(bar, scales[bar], CORRECTION))
                .toArray();
    }

    /** A shared bar in a user's words. */
    String describe(int bar) {
        return Text.format(
                "at %s it has open/high/low/close %s, and the stored bar has %s",
                fresh.interval().format(time(bar)), prices(fresh, inFresh[bar]), prices(stored, inStored[bar]));
    }

    /** Among a few bars, one whose close is corrected is still known by its open or its volume. */
    private boolean agrees(int bar) {
        double tolerance = USUAL_DIFFERENCE + rounding(bar);
        return isWithin(ratio(bar) / scales[bar], tolerance)
                || (size() < BARS_COMPARED
                        && (isWithin(
                                        fresh.open()[inFresh[bar]] / stored.open()[inStored[bar]] / scales[bar],
                                        2 * rounding(bar))
                                || hasVolumeAt(bar, scales[bar])));
    }

    /** Some vendors adjust volumes for a split, and some do not. */
    private boolean hasVolumeAt(int bar, double scale) {
        double volume = fresh.volume()[inFresh[bar]];
        double storedVolume = stored.volume()[inStored[bar]];
        return volume == storedVolume
                || isWithin(volume / storedVolume, CORRECTION)
                || isWithin(volume * scale / storedVolume, CORRECTION);
    }

    private void findScales() {
        int first = IntStream.range(0, size())
                .filter(bar -> isBelieved(bar) || (bar == 0 && startsWithAShortRun()))
                .findFirst()
                .orElse(size());
        double scale = first < size() ? ratioOrOne(first) : 1;
        for (int bar = 0; bar < size(); bar++) {
            if (bar > first
                    && !shows(bar, scale)
                    && !fresh.date(inFresh[bar]).equals(fresh.date(inFresh[bar - 1]))
                    && (isBelieved(bar) || shows(bar, scale * factorStep(bar)))) {
                scale = ratioOrOne(bar);
            }
            scales[bar] = scale;
        }
    }

    private boolean isBelieved(int bar) {
        return shows(bar, 1) || runAt(bar) >= ENOUGH_BARS;
    }

    /**
     * A nightly file may share only a bar or two from before an ex-date. They show a scale if all their prices and their
     * volumes do, and if they cannot as well be a correction.
     */
    private boolean startsWithAShortRun() {
        double scale = ratio(0);
        int run = runAt(0);
        return fresh.high()[inFresh[0]] > fresh.low()[inFresh[0]]
                && hasAllPricesAt(0, scale, 2 * rounding(0))
                && hasVolumeAt(0, scale)
                && (!isWithin(scale, CORRECTION) || (fresh.size() > size() && (run > 1 || size() == 1)));
    }

    private int runAt(int bar) {
        return (int) IntStream.range(bar, Math.min(bar + BARS_COMPARED, size()))
                .filter(next -> shows(next, ratio(bar))
                        && hasAllPricesAt(next, ratio(bar), USUAL_DIFFERENCE / 2 + 2 * rounding(next)))
                .count();
    }

    /** How the scale must change at a bar, if the two agree once their factors are applied. */
    private double factorStep(int bar) {
        Factors own = requireNonNullElse(delivery.factors(), Factors.NONE);
        return factors.step(time(bar - 1), time(bar)) / own.step(time(bar - 1), time(bar));
    }

    private boolean shows(int bar, double scale) {
        return isWithin(ratio(bar) / scale, 2 * rounding(bar));
    }

    private boolean hasAllPricesAt(int bar, double scale, double tolerance) {
        return isWithin(ratio(bar) / scale, tolerance)
                && isWithin(fresh.open()[inFresh[bar]] / stored.open()[inStored[bar]] / scale, tolerance)
                && isWithin(fresh.high()[inFresh[bar]] / stored.high()[inStored[bar]] / scale, tolerance)
                && isWithin(fresh.low()[inFresh[bar]] / stored.low()[inStored[bar]] / scale, tolerance);
    }

    private double ratio(int bar) {
        return fresh.close()[inFresh[bar]] / stored.close()[inStored[bar]];
    }

    private double ratioOrOne(int bar) {
        return shows(bar, 1) ? 1 : ratio(bar);
    }

    /** How far rounding both closes can move their ratio. */
    private double rounding(int bar) {
        return Math.max(halfTick(fresh.close()[inFresh[bar]]) + halfTick(stored.close()[inStored[bar]]), 5e-5);
    }

    /** As a share of the price. One that is not in whole cents has at least three decimals, and below a dollar four. */
    private static double halfTick(double price) {
        boolean cents = Math.abs(100 * price - Math.rint(100 * price)) < 1e-3;
        return (cents ? 0.005 : 0.0005) / Math.max(1, price);
    }

    /** The same as comparing the logarithm, to first order, and much quicker over millions of bars. */
    static boolean isWithin(double ratio, double tolerance) {
        return 2 * Math.abs(ratio - 1) <= tolerance * (ratio + 1) && Double.isFinite(ratio);
    }

    private static String prices(Bars bars, int i) {
        return DoubleStream.of(bars.open()[i], bars.high()[i], bars.low()[i], bars.close()[i])
                .mapToObj(price -> Text.number(
                        new BigDecimal(price).round(new MathContext(6)).doubleValue()))
                .collect(Collectors.joining("/"));
    }
}

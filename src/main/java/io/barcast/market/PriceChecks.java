package io.barcast.market;

import io.barcast.support.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;

/** Finds prices that are far from those beside them. */
final class PriceChecks {
    /** A slipped decimal point makes a price ten times off. Real spikes that are gone at once seldom pass two. */
    private static final double BAD_FACTOR = 5;

    private static final double LARGE_FACTOR = 2;
    private static final double LARGE_INTRADAY_TICK = 1.25;

    /** Prices within this factor of each other are on one level. */
    private static final double SAME_LEVEL = 1.5;

    private static final double[] USUAL_SPLITS = {1.5, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100};

    /** As a share of a split's log ratio: how far the night's own move may take a jump from it. */
    private static final double SPLIT_TOLERANCE = 1 / 8.0;

    private static final double MOST_SCALED = 1e18;

    private final Bars loaded;
    /** The same bars on one scale. */
    private final Bars bars;

    private final BitSet invalid = new BitSet();
    private final BitSet bad = new BitSet();
    private final List<Finding> found = new ArrayList<>();

    private PriceChecks(Bars loaded, Factors factors) {
        this.loaded = loaded;
        this.bars = Adjustment.apply(loaded, factors, List.of());
    }

    static List<Finding> of(Bars loaded, Factors factors) {
        var checks = new PriceChecks(loaded, factors);
        for (int i = 0; i < loaded.size(); i++) {
            checks.checkValues(i);
        }
        for (int i = 0; i < loaded.size(); i++) {
            if (!checks.invalid.get(i) && !checks.isCalm(i)) {
                checks.checkLevel(i);
            }
        }
        return checks.found;
    }

    /** An ingest drops such rows, but earlier releases let some through. */
    private void checkValues(int i) {
        Cleaning.Defect defect = Cleaning.defect(
                loaded.open()[i], loaded.high()[i], loaded.low()[i], loaded.close()[i], loaded.volume()[i]);
        // A factor that came from such a row can carry real prices out of all bounds.
        if (defect == null && !(bars.high()[i] < MOST_SCALED && bars.low()[i] > 1 / MOST_SCALED)) {
            defect = bars.high()[i] < 1 ? Cleaning.Defect.NEAR_ZERO_PRICE : Cleaning.Defect.HUGE_VALUE;
        }
        if (defect != null) {
            invalid.set(i);
            addBadBar(i, 1, "the bar cannot be real (" + defect.label().replace('-', ' ') + ")");
        }
    }

    /** Nearly every bar is, and costs no more than this. */
    private boolean isCalm(int i) {
        double before = i == 0 ? bars.open()[0] : bars.close()[i - 1];
        double high = bars.high()[i];
        double low = bars.low()[i];
        return high < LARGE_INTRADAY_TICK * low
                && high < LARGE_INTRADAY_TICK * before
                && before < LARGE_INTRADAY_TICK * low
                && !bad.get(Math.max(i - 1, 0));
    }

    private void checkLevel(int i) {
        double open = bars.open()[i];
        double close = bars.close()[i];
        double before = i > 0 && !invalid.get(i - 1) ? bars.close()[i - 1] : Double.NaN;
        double after = i + 1 < bars.size() && !invalid.get(i + 1) ? bars.open()[i + 1] : Double.NaN;
        double openOff = apart(open, before, close);
        double closeOff = apart(close, before, after);
        double top = Math.max(Math.max(open, close), Double.isNaN(before) ? open : before);
        double bottom = Math.min(Math.min(open, close), Double.isNaN(before) ? open : before);
        double high = Math.max(bars.high()[i] / top, 1);
        double low = Math.min(bars.low()[i] / bottom, 1);

        if (size(closeOff) >= BAD_FACTOR) {
            addBadBar(i, closeOff, describe("close", closeOff));
        } else if (size(openOff) >= BAD_FACTOR) {
            addBadBar(i, openOff, describe("open", openOff));
        } else if (high >= BAD_FACTOR && size(low) >= BAD_FACTOR) {
            addBadBar(i, high, describe("high", high) + ", and " + describe("low", low));
        } else {
            boolean jumped = checkJump(i);
            double tick = high >= size(low) ? high : low;
            String text = describe(tick > 1 ? "high" : "low", tick);
            if (size(tick) >= BAD_FACTOR) {
                add(FindingKind.BAD_TICK, i, tick, text);
            } else if (!jumped && size(tick) >= (bars.interval().isIntraday() ? LARGE_INTRADAY_TICK : LARGE_FACTOR)) {
                add(FindingKind.LARGE_MOVE, i, tick, text);
            } else if (!jumped && size(openOff) >= LARGE_FACTOR) {
                add(FindingKind.LARGE_MOVE, i, openOff, describe("open", openOff));
            }
        }
    }

    /** Compares a bar with the last close before it, passing over one bad bar. Returns whether it found something. */
    private boolean checkJump(int i) {
        int previous = i > 0 && bad.get(i - 1) ? i - 2 : i - 1;
        if (previous < 0 || bad.get(previous)) {
            return false;
        }
        double move = bars.close()[i] / bars.close()[previous];
        // The week that holds a split opens before it.
        double jump = bars.interval() == Interval.WEEK ? move : bars.open()[i] / bars.close()[previous];
        boolean lasts = Math.log(move) / Math.log(jump) > 0.5;
        OptionalDouble split = usualSplitNear(size(jump));
        if (split.isPresent() && lasts && canSplit(previous, i)) {
            String ratio = split.getAsDouble() == 1.5 ? "3:2" : Text.number(split.getAsDouble()) + ":1";
            add(
                    FindingKind.POSSIBLE_SPLIT,
                    i,
                    jump,
                    Text.format(
                            "the price jumps by %s, as in a %s %s, and no split is recorded",
                            Text.change(jump - 1), ratio, jump < 1 ? "split" : "reverse split"));
            return true;
        }
        if (size(move) >= LARGE_FACTOR) {
            add(FindingKind.LARGE_MOVE, i, move, "the close is " + times(move) + " the one before");
            return true;
        }
        return false;
    }

    private boolean canSplit(int previous, int i) {
        return !Symbols.isIndex(bars.symbol()) && !bars.date(previous).equals(bars.date(i));
    }

    private static OptionalDouble usualSplitNear(double jump) {
        return Arrays.stream(USUAL_SPLITS)
                .filter(split -> Math.abs(Math.log(jump / split)) < SPLIT_TOLERANCE * Math.log(split))
                .reduce((one, other) -> size(jump / one) <= size(jump / other) ? one : other);
    }

    /** A price over the nearer of two that are on one level; 1 if it is between them, or they are not, or one is NaN. */
    private static double apart(double price, double one, double other) {
        return size(one / other) < SAME_LEVEL
                ? price / Math.max(Math.min(one, other), Math.min(price, Math.max(one, other)))
                : 1;
    }

    /** The same for a factor and its inverse. */
    private static double size(double factor) {
        return Math.max(factor, 1 / factor);
    }

    private static String describe(String price, double factor) {
        return "the " + price + " is " + times(factor) + " the prices around it";
    }

    private static String times(double factor) {
        return new BigDecimal(factor)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString() + " times";
    }

    private void addBadBar(int i, double factor, String text) {
        bad.set(i);
        add(FindingKind.BAD_BAR, i, factor, text);
    }

    private void add(FindingKind kind, int i, double factor, String text) {
        found.add(new Finding(kind, bars.time()[i], factor, text));
    }
}

package io.barcast.market;

import static java.util.Objects.requireNonNullElse;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Joins new bars to stored ones. A vendor that has adjusted its history since the last load sends the same days at
 * other prices. The bars that both have show by how much, and the factors of the others are changed to match.
 */
public final class HistoryMerge {
    /** As a log ratio. Vendors, and their corrections, differ by less. */
    private static final double LARGE = 0.1;

    private static final int BARS_COMPARED = 9;
    private static final int ENOUGH_BARS = 3;

    /** {@code scale} is new prices over stored ones where stored bars had to be rescaled, and otherwise 1. */
    public record Joined(Factors factors, double scale) {}

    private final Bars fresh;
    private final Factors own;
    private final boolean hasOwn;
    private final Bars stored;
    private final Factors factors;
    /** The indexes of the new bars that are stored too. */
    private final int[] shared;

    /** {@code stored} holds the stored bars in the new ones' span, and the nearest on each side of it. */
    public HistoryMerge(Delivery delivery, Bars stored, Factors factors) {
        this.fresh = delivery.bars();
        this.own = requireNonNullElse(delivery.factors(), Factors.NONE);
        this.hasOwn = delivery.factors() != null;
        this.stored = stored;
        this.factors = factors;
        this.shared = IntStream.range(0, stored.size())
                .map(i -> fresh.indexOf(stored.time()[i]))
                .filter(i -> i >= 0)
                .toArray();
    }

    public Joined join() {
        long first = fresh.time()[0];
        long last = fresh.time()[fresh.size() - 1];
        boolean earlier = stored.size() > 0 && stored.time()[0] < first;
        boolean later = stored.size() > 0 && stored.time()[stored.size() - 1] > last;
        double head = scale(shared, earlier ? 0 : -1, 0);
        int[] backwards = IntStream.range(0, shared.length)
                .map(i -> shared[shared.length - 1 - i])
                .toArray();
        double tail = later ? scale(backwards, stored.size() - 1, fresh.size() - 1) : 1;
        boolean rescaled = head != 1 || tail != 1;
        if (!hasOwn && !rescaled && !replacesAStep()) {
            return new Joined(factors, 1);
        }

        NavigableMap<Long, Double> steps = new TreeMap<>(own.steps());
        steps.put(first, own.at(first));
        if (rescaled) {
            keepBarsBetween(steps);
        }
        if (earlier) {
            double link = link(shared, head, 0, 0);
            steps.put(stored.time()[0], link * factors.at(stored.time()[0]));
            factors.steps().headMap(stored.time()[0]).forEach((time, value) -> steps.put(time, link * value));
        }
        double after = later ? link(backwards, tail, stored.size() - 1, fresh.size() - 1) : 1;
        if (later) {
            long next = stored.time()[stored.size() - 1];
            steps.put(next, after * factors.at(next));
            factors.steps().tailMap(next).forEach((time, value) -> steps.put(time, after * value));
        }
        // The newest bars keep their scale, so that forecasts stay in today's prices.
        return new Joined(new Factors(steps).over(after), stored.size() == shared.length ? 1 : head != 1 ? head : tail);
    }

    /**
     * New prices over stored ones at one end of the overlap, or 1 if they are on one scale.
     *
     * @param inward the shared bars from that end
     * @param neighbour the stored bar beyond that end, or -1
     * @param end the new bar at that end
     */
    private double scale(int[] inward, int neighbour, int end) {
        if (inward.length == 0) {
            return 1;
        }
        double scale = evenScale(inward[0]);
        boolean adds = fresh.size() > shared.length;
        if (scale == 1) {
            double[] ratios = Arrays.stream(inward)
                    .limit(BARS_COMPARED)
                    .mapToDouble(this::ratio)
                    .sorted()
                    .toArray();
            double median = ratios[ratios.length / 2];
            if (!isLarge(median) || !isLarge(ratio(inward[0])) || (!adds && inward.length < ENOUGH_BARS)) {
                return 1;
            }
            long alike = Arrays.stream(ratios)
                    .filter(ratio -> Math.abs(ratio / median - 1) < 0.01)
                    .count();
            if (stored.size() > shared.length
                    && (alike < 2 || 2 * alike <= ratios.length)
                    && !mends(median, neighbour, end)) {
                throw new InvalidInputException(Text.format(
                        "has %s at %.3g times its stored prices around %s, but not by one factor as after a split."
                                + " Check the symbol; to replace the stored bars, load their whole span or delete them first",
                        fresh.symbol(), median, fresh.interval().format(fresh.time()[inward[0]])));
            }
            scale = median;
        }
        if (isLarge(scale)) {
            return mends(scale, neighbour, end) ? 1 : scale;
        }
        return adds || inward.length >= ENOUGH_BARS ? scale : 1;
    }

    /** Whether the new prices follow on from their stored neighbour as they are, so that they correct bad ones. */
    private boolean mends(double scale, int neighbour, int end) {
        if (neighbour < 0) {
            return false;
        }
        double jump = fresh.close()[end] / stored.close()[neighbour];
        double step = factors.at(fresh.time()[end]) / factors.at(stored.time()[neighbour]);
        return Math.abs(Math.log(jump * step)) < Math.abs(Math.log(jump * step / scale));
    }

    /** The ratio by which all four prices of a bar differ from the stored ones, beyond rounding to cents; else 1. */
    private double evenScale(int bar) {
        int at = stored.indexOf(fresh.time()[bar]);
        double ratio = ratio(bar);
        double rounding = 0.005 / fresh.low()[bar] + 0.005 / stored.low()[at];
        boolean even = DoubleStream.of(
                        fresh.open()[bar] / stored.open()[at],
                        fresh.high()[bar] / stored.high()[at],
                        fresh.low()[bar] / stored.low()[at])
                .allMatch(other -> Math.abs(other / ratio - 1) <= 2 * rounding);
        boolean flat = fresh.high()[bar] == fresh.low()[bar];
        return even && (isLarge(ratio) || (!flat && Math.abs(ratio - 1) > 4 * rounding)) ? ratio : 1;
    }

    /** What the factors of the stored bars beyond one end are multiplied by. */
    private double link(int[] inward, double scale, int neighbour, int end) {
        if (inward.length > 0) {
            long time = fresh.time()[inward[0]];
            return scale * own.at(time) / factors.at(time);
        }
        // With no bar in common, nothing is taken to have happened in between, unless the prices show a split.
        double mine = own.at(fresh.time()[end]);
        double theirs = factors.at(stored.time()[neighbour]);
        double jump = fresh.close()[end] / stored.close()[neighbour];
        boolean split = isLarge(mine / theirs) && Math.abs(Math.log(jump * mine / theirs)) < Math.abs(Math.log(jump));
        return split ? 1 : mine / theirs;
    }

    /** Stored bars that the new ones skip stay on the old scale, so each needs a step of its own. */
    private void keepBarsBetween(NavigableMap<Long, Double> steps) {
        int nearest = shared[0];
        for (long time : stored.time()) {
            int at = fresh.indexOf(time);
            int following = -at - 1;
            if (at >= 0) {
                nearest = at;
            } else if (following > 0 && following < fresh.size()) {
                long known = fresh.time()[nearest];
                steps.put(time, factors.at(time) * ratio(nearest) * own.at(known) / factors.at(known));
                steps.put(fresh.time()[following], own.at(fresh.time()[following]));
            }
        }
    }

    /** Whether a bar at which the stored factors step is now on another scale, which makes that step wrong. */
    private boolean replacesAStep() {
        return !factors.steps().isEmpty()
                && Arrays.stream(shared)
                        .skip(1)
                        .anyMatch(bar -> factors.steps().containsKey(fresh.time()[bar]) && evenScale(bar) != 1);
    }

    private double ratio(int bar) {
        return fresh.close()[bar] / stored.close()[stored.indexOf(fresh.time()[bar])];
    }

    private static boolean isLarge(double ratio) {
        return Math.abs(Math.log(ratio)) > LARGE;
    }
}

package io.barcast.market;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Joins new bars to stored ones. Where the {@link Overlap} shows that the vendor has adjusted its history, the factors
 * of the other stored bars are changed to match. Bars that contradict the stored ones are refused, unless they are to
 * replace them.
 */
public final class HistoryMerge {
    /** {@code scale} is new prices over stored ones where other stored bars had to be rescaled, and otherwise 1. */
    public record Joined(History history, double scale) {}

    private final Bars fresh;
    private final @Nullable Factors own;
    private final long first;
    private final long last;
    private final History whole;
    /** The stored bars in the new ones' span, and the nearest on each side of it. */
    private final Bars near;

    private final Factors factors;
    private final Overlap overlap;

    private HistoryMerge(Delivery delivery, History stored) {
        fresh = delivery.bars();
        own = delivery.factors();
        first = fresh.time()[0];
        last = fresh.time()[fresh.size() - 1];
        whole = stored;
        Bars all = stored.bars();
        near = all.slice(Math.max(0, all.countBefore(first) - 1), Math.min(all.size(), all.countBefore(last + 1) + 1));
        factors = stored.factors();
        overlap = new Overlap(delivery, near, factors);
    }

    /** {@code stored} holds at least the stored bars in the new ones' span, and the nearest on each side of it. */
    public static Joined join(Delivery delivery, History stored, boolean generated, boolean replace) {
        if (!stored.isEmpty() && stored.generated() != generated) {
            throw new InvalidInputException("has " + delivery.bars().symbol() + ", which already has "
                    + (generated ? "real" : "generated") + " bars at this interval, and the two kinds are never mixed");
        }
        return new HistoryMerge(delivery, stored).join(generated, replace);
    }

    private Joined join(boolean generated, boolean replace) {
        boolean oneStock = overlap.isOneStock();
        Factors inner = own != null ? own : oneStock ? carriedOver() : level();
        OptionalInt doubt = oneStock ? doubtfulScale(inner) : OptionalInt.of(0);
        int[] outliers = overlap.outliers();
        if (!replace && (doubt.isPresent() || outliers.length > 0)) {
            throw refusal(outliers.length > 0 ? outliers[0] : doubt.getAsInt());
        }
        Bars bars = History.overlay(whole.bars(), fresh);
        if (doubt.isPresent()) {
            // The new bars say nothing of the others, which keep their factors.
            Factors inside = own != null ? own : oneStock ? factors : inner;
            Spans allowedFor = own == null && oneStock
                    ? whole.allowedFor()
                    : whole.allowedFor().set(first, last, own != null);
            return new Joined(new History(bars, spliced(inside, time -> 1), allowedFor, generated), 1);
        }
        if (own == null && IntStream.range(0, overlap.size()).allMatch(bar -> overlap.scale(bar) == 1)) {
            return new Joined(new History(bars, factors, whole.allowedFor(), generated), 1);
        }
        // The newest bars keep their scale, so that forecasts stay in today's prices.
        Factors joined = spliced(inner, time -> link(inner, time));
        joined = hasLater() ? joined.over(link(inner, Long.MAX_VALUE)) : joined;
        return new Joined(new History(bars, joined, allowedFor(), generated), reportedScale());
    }

    /** For bars with no factors of their own: the stored steps still hold, except where the prices' scale changes. */
    private Factors carriedOver() {
        if (factors.steps().isEmpty()) {
            return factors;
        }
        NavigableMap<Long, Double> steps = new TreeMap<>();
        double kept = 1;
        for (int bar = 0; bar < overlap.size(); bar++) {
            if (bar > 0 && overlap.scale(bar) != overlap.scale(bar - 1)) {
                kept /= factors.step(overlap.time(bar - 1), overlap.time(bar));
            }
            double value = kept * factors.at(overlap.time(bar));
            if (steps.isEmpty() || steps.lastEntry().getValue() != value) {
                steps.put(overlap.time(bar), value);
            }
        }
        return steps.isEmpty()
                ? factors
                : new Factors(steps).over(steps.lastEntry().getValue());
    }

    /** For bars that take the place of another stock's, whose steps do not hold for them. */
    private Factors level() {
        return near.size() == overlap.size()
                ? Factors.NONE
                : new Factors(new TreeMap<>(Map.of(first, factors.at(last))));
    }

    /**
     * A shared bar at which a change of scale would put a jump into the adjusted prices, or keep one that the new bars
     * do not have. An adjustment does neither, and a run of bad prices on either side does.
     */
    private OptionalInt doubtfulScale(Factors inner) {
        for (int bar = 1; bar < overlap.size(); bar++) {
            if (own == null && overlap.scale(bar) == overlap.scale(bar - 1)) {
                continue;
            }
            double change = linkAt(inner, bar) / linkAt(inner, bar - 1);
            double before = move(near, factors, overlap.time(bar - 1), overlap.time(bar));
            if (!Overlap.isWithin(change, Overlap.CORRECTION) && isSmaller(before, before * change)) {
                return OptionalInt.of(isSmaller(linkAt(inner, bar), linkAt(inner, bar - 1)) ? bar - 1 : bar);
            }
        }
        int end = overlap.size() - 1;
        if (end >= 0 && isSmootherUnscaled(inner, 0, -1)) {
            return OptionalInt.of(0);
        }
        return end >= 0 && isSmootherUnscaled(inner, end, 1) ? OptionalInt.of(end) : OptionalInt.empty();
    }

    /** Whether a bar next to the overlap, new or stored, follows on from the other side's prices as they are. */
    private boolean isSmootherUnscaled(Factors inner, int bar, int direction) {
        double link = linkAt(inner, bar);
        double freshMove = moveTowards(fresh, inner, overlap.time(bar), direction);
        double storedMove = moveTowards(near, factors, overlap.time(bar), direction);
        return Factors.isSplit(link)
                && (isSmaller(freshMove * link, freshMove) || isSmaller(storedMove / link, storedMove));
    }

    /** What the factor of a stored bar that is not replaced is multiplied by: the link of the shared bar before it. */
    private double link(Factors inner, long time) {
        if (overlap.size() > 0) {
            return linkAt(inner, overlap.lastBy(time));
        }
        // With no bar in common, nothing is taken to have happened in between, unless the prices show a split.
        int end = time < first ? 0 : fresh.size() - 1;
        int neighbour = time < first ? 0 : near.size() - 1;
        double level = inner.at(fresh.time()[end]) / factors.at(near.time()[neighbour]);
        double jump = fresh.close()[end] / near.close()[neighbour];
        return Factors.isSplit(level) && isSmaller(jump * level, jump) ? 1 : level;
    }

    private double linkAt(Factors inner, int bar) {
        return overlap.scale(bar) * inner.at(overlap.time(bar)) / factors.at(overlap.time(bar));
    }

    /** The new bars' factors, and for each other stored bar its own times a link. */
    private Factors spliced(Factors inner, LongToDoubleFunction link) {
        NavigableMap<Long, Double> steps = new TreeMap<>(inner.steps().subMap(first, true, last, true));
        steps.put(first, inner.at(first));
        for (long time : near.time()) {
            int at = fresh.indexOf(time);
            if (at >= 0) {
                continue;
            }
            double by = link.applyAsDouble(time);
            steps.put(time, by * factors.at(time));
            if (time < first || time > last) {
                (time < first ? factors.steps().headMap(time) : factors.steps().tailMap(time))
                        .forEach((stamp, value) -> steps.put(stamp, by * value));
            } else {
                long following = fresh.time()[-at - 1];
                steps.put(following, inner.at(following));
            }
        }
        return new Factors(steps).over(1);
    }

    /** Adjusted closes allow for all that lies between them. Plain prices allow for whatever their scale rises at. */
    private Spans allowedFor() {
        if (own != null) {
            return whole.allowedFor().set(first, last, true);
        }
        Spans spans = whole.allowedFor();
        for (int bar = 1; bar < overlap.size(); bar++) {
            double change = overlap.scale(bar) / overlap.scale(bar - 1);
            if (change != 1 && !Factors.isSplit(change)) {
                spans = spans.set(overlap.time(bar - 1), overlap.time(bar), change > 1);
            }
        }
        int end = overlap.size() - 1;
        boolean newDividend = overlap.scale(end) < 1 && !Factors.isSplit(overlap.scale(end)) && !hasLater();
        return newDividend ? spans.set(overlap.time(end), last, true) : spans;
    }

    private double reportedScale() {
        if (overlap.size() == 0 || near.size() == overlap.size()) {
            return 1;
        }
        return overlap.scale(0) != 1 ? overlap.scale(0) : hasLater() ? overlap.scale(overlap.size() - 1) : 1;
    }

    private boolean hasLater() {
        return near.size() > 0 && near.time()[near.size() - 1] > last;
    }

    private InvalidInputException refusal(int bar) {
        return new InvalidInputException(
                "replace",
                Text.format(
                        "contradicts the stored %s bars of %s, and not as a split or a dividend would: %s."
                                + " Check the symbol and the file; if it is right, ask to replace the stored bars",
                        fresh.interval().label(), fresh.symbol(), overlap.describe(bar)));
    }

    /** The adjusted move from a bar to the one before or after it, or NaN if there is none. */
    private static double moveTowards(Bars bars, Factors factors, long time, int direction) {
        int next = bars.indexOf(time) + direction;
        return next < 0 || next >= bars.size() ? Double.NaN : move(bars, factors, time, bars.time()[next]);
    }

    private static double move(Bars bars, Factors factors, long from, long to) {
        return bars.close()[bars.indexOf(to)] / bars.close()[bars.indexOf(from)] * factors.step(from, to);
    }

    private static boolean isSmaller(double move, double other) {
        return Math.abs(Math.log(move)) < Math.abs(Math.log(other));
    }
}

package io.barcast.market;

import io.barcast.support.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Makes loaded bars continuous across splits and dividends, by scaling all that came before each. */
public final class Adjustment {
    /** A step in the factors this large is a split, which changes the number of shares too. */
    private static final double LEAST_SPLIT = Math.log(1.2);
    /** No night's move is taken for a split this large written upside down. */
    private static final double UNMISTAKABLE_SPLIT = Math.log(1.9);

    /** An action, with the loaded bars on either side of it. */
    public record Crossing(CorporateAction action, long before, double closeBefore, long after, double openAfter) {}

    /** What bars before a stamp are multiplied by. */
    private record Step(long until, double price, double volume) {}

    private Adjustment() {}

    /**
     * The bars on the scale of the newest ones.
     *
     * @param crossings every action after the first bar, in order of date
     * @param dividendsIncludedTo the stamp up to which the factors or the prices already allow for dividends
     */
    public static Bars apply(Bars bars, Factors factors, List<Crossing> crossings, long dividendsIncludedTo) {
        if (factors.steps().isEmpty() && crossings.isEmpty()) {
            return bars;
        }
        List<Step> steps = steps(factors, crossings, dividendsIncludedTo);
        steps.addAll(shareCounts(factors));
        steps.sort(Comparator.comparingLong(Step::until).reversed());
        double[] prices = new double[bars.size()];
        double[] volumes = new double[bars.size()];
        double price = 1;
        double volume = 1;
        int next = 0;
        for (int i = bars.size() - 1; i >= 0; i--) {
            for (; next < steps.size() && steps.get(next).until() > bars.time()[i]; next++) {
                price *= steps.get(next).price();
                volume *= steps.get(next).volume();
            }
            prices[i] = price * factors.at(bars.time()[i]);
            volumes[i] = volume;
        }
        return new Bars(
                bars.symbol(),
                bars.clock(),
                bars.time(),
                times(bars.open(), prices),
                times(bars.high(), prices),
                times(bars.low(), prices),
                times(bars.close(), prices),
                times(bars.volume(), volumes));
    }

    private static List<Step> steps(Factors factors, List<Crossing> crossings, long dividendsIncludedTo) {
        List<Step> steps = new ArrayList<>();
        // A dividend is given for a share of its own day, and the prices may be for the shares of a later split.
        double splitsInPrices = 1;
        for (int i = crossings.size() - 1; i >= 0; i--) {
            Crossing crossing = crossings.get(i);
            double value = crossing.action().value();
            if (crossing.action().kind() == CorporateAction.Kind.SPLIT) {
                double jump = crossing.closeBefore() / crossing.openAfter();
                double split = splitShown(jump * factors.at(crossing.before()) / factors.at(crossing.after()), value);
                steps.add(new Step(crossing.after(), 1 / split, split));
                splitsInPrices *= splitShown(jump, value) == 1 ? value : 1;
            } else if (crossing.after() > dividendsIncludedTo) {
                double share = value / splitsInPrices / crossing.closeBefore();
                if (share >= 1) {
                    throw new InvalidInputException(crossing.action().symbol() + " has a dividend on "
                            + crossing.action().date() + " that is larger than its price; load the right amount");
                }
                steps.add(new Step(crossing.after(), 1 - share, 1));
            }
        }
        return steps;
    }

    /** A split counts only if the prices still jump by it, so one that the vendor has applied is not applied twice. */
    private static double splitShown(double jump, double split) {
        double size = Math.log(split);
        double share = Math.log(jump) / size;
        if (share < -0.75 && Math.abs(size) > UNMISTAKABLE_SPLIT) {
            return 1 / split;
        }
        return share > 0.5 ? split : 1;
    }

    private static List<Step> shareCounts(Factors factors) {
        List<Step> steps = new ArrayList<>();
        factors.steps().forEach((time, value) -> {
            double split = value / factors.at(time - 1);
            if (Math.abs(Math.log(split)) > LEAST_SPLIT) {
                steps.add(new Step(time, 1, split));
            }
        });
        return steps;
    }

    private static double[] times(double[] column, double[] factors) {
        double[] product = new double[column.length];
        Arrays.setAll(product, i -> column[i] * factors[i]);
        return product;
    }
}

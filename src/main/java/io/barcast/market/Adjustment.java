package io.barcast.market;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Makes loaded bars continuous across splits and dividends, by scaling all that came before each. */
public final class Adjustment {
    /** What bars before a stamp are multiplied by. */
    private record Step(long until, double price, double volume) {}

    private Adjustment() {}

    /**
     * The bars on the scale of the newest ones.
     *
     * @param effects of every action from the first bar on
     */
    public static Bars apply(Bars bars, Factors factors, List<ActionEffect> effects) {
        if (factors.steps().isEmpty() && effects.isEmpty()) {
            return bars;
        }
        List<Step> steps = shareCounts(factors);
        effects.forEach(effect -> steps.add(new Step(effect.time(), effect.price(), effect.volume())));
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
        var adjusted = new Bars(
                bars.symbol(),
                bars.clock(),
                bars.time(),
                times(bars.open(), prices),
                times(bars.high(), prices),
                times(bars.low(), prices),
                times(bars.close(), prices),
                times(bars.volume(), volumes));
        effects.stream().filter(effect -> effect.splitInWeek() != 1).forEach(effect -> mendWeek(adjusted, effect));
        return adjusted;
    }

    /**
     * Puts a week that holds a split wholly on the new scale. Its open and close are then exact. Of its high and low, one
     * is from before the split and one from after, so the range is the narrowest that it can have been. Its volume is
     * taken to be spread evenly over five days.
     */
    private static void mendWeek(Bars bars, ActionEffect effect) {
        int i = bars.indexOf(effect.time());
        if (i < 0) {
            return;
        }
        double split = effect.splitInWeek();
        bars.open()[i] /= split;
        bars.high()[i] = Math.max(bars.high()[i] / Math.max(split, 1), Math.max(bars.open()[i], bars.close()[i]));
        bars.low()[i] = Math.min(bars.low()[i] / Math.min(split, 1), Math.min(bars.open()[i], bars.close()[i]));
        double before = Math.max(
                        1,
                        Math.min(
                                4,
                                effect.action().date().toEpochDay()
                                        - bars.date(i).toEpochDay()))
                / 5.0;
        bars.volume()[i] /= before / split + 1 - before;
    }

    private static List<Step> shareCounts(Factors factors) {
        List<Step> steps = new ArrayList<>();
        factors.steps().forEach((time, value) -> {
            double split = value / factors.at(time - 1);
            if (Factors.isSplit(split)) {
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

package io.barcast.forecast;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Quantiles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a model must beat: the quantiles of the training range's outcomes, each measured against the size of move that its
 * window leads one to expect. Each array is laid out as (step, quantile).
 *
 * @param randomWalk pooled over all symbols and times of day
 * @param bySlot the same for each time of day, in minutes from midnight, that has enough bars
 * @param halfLife in bars, of the volatility that a volatility is measured against; null for prices
 */
public record Baselines(
        double[] randomWalk,
        Map<Integer, double[]> bySlot,
        @Nullable Double halfLife) {
    /** A slot is a time of day, in minutes from midnight. */
    public static final int SLOTS = 24 * 60;

    public static final int LEAST_SLOT_BARS = 50;

    public static Baselines fit(TrainingSet data, @Nullable Double halfLife) {
        List<Span> training = data.training();
        Hyperparameters settings = data.settings();
        int[] counts = new int[SLOTS];
        forEachWindow(training, (series, anchor) -> counts[series.slot(anchor)]++);
        int total = Arrays.stream(counts).sum();
        InvalidInputException.require(total > 0, "train", "the prices never move in this range");
        var baselines = new Baselines(new double[settings.outputs()], new TreeMap<>(), halfLife);
        for (int step = 0; step < settings.targets().size(); step++) {
            int ahead = settings.targets().get(step);
            int[] next = new int[SLOTS];
            for (int slot = 1; slot < SLOTS; slot++) {
                next[slot] = next[slot - 1] + counts[slot - 1];
            }
            float[] scaled = new float[total];
            forEachWindow(
                    training,
                    (series, anchor) -> scaled[next[series.slot(anchor)]++] = (float)
                            settings.target().overSize(series.expectedSize(anchor), series.outcome(anchor, ahead)));
            for (int slot = 0; slot < SLOTS && settings.interval().isIntraday(); slot++) {
                if (counts[slot] >= LEAST_SLOT_BARS) {
                    fill(
                            baselines.bySlot.computeIfAbsent(slot, unused -> new double[settings.outputs()]),
                            step,
                            Arrays.copyOfRange(scaled, next[slot] - counts[slot], next[slot]),
                            settings.quantiles());
                }
            }
            fill(baselines.randomWalk, step, scaled, settings.quantiles());
        }
        return baselines;
    }

    /** The quantiles for a time of day; the random walk's for daily and weekly bars. */
    public double[] seasonal(int slot) {
        return bySlot.getOrDefault(slot, randomWalk);
    }

    /** The seasonal quantiles, times the window's learned scale if it has one. */
    public ScaledForecast forecast(Series series, int anchor) {
        Target target = series.target();
        double level = series.level(anchor);
        double[] seasonal = seasonal(series.slot(anchor));
        double[] quantiles = new double[seasonal.length];
        Arrays.setAll(quantiles, i -> target.timesSize(series.scale(anchor), seasonal[i]));
        return new ScaledForecast(
                quantiles, outcome -> target.overSize(level, outcome), scaled -> target.timesSize(level, scaled));
    }

    /** The series with the level that these quantiles were measured against. */
    public Series measure(Series series) {
        return halfLife == null ? series : series.measuredAgainstVolatility(halfLife);
    }

    /** The same bands, moved so that every median is zero. */
    public Baselines centered(List<Double> levels) {
        int median = levels.indexOf(0.5);
        UnaryOperator<double[]> center = quantiles -> IntStream.range(0, quantiles.length)
                .mapToDouble(i -> quantiles[i] - quantiles[i - i % levels.size() + median])
                .toArray();
        Map<Integer, double[]> slots = new TreeMap<>();
        bySlot.forEach((slot, quantiles) -> slots.put(slot, center.apply(quantiles)));
        return new Baselines(center.apply(randomWalk), slots, halfLife);
    }

    public boolean fits(Hyperparameters settings) {
        return (halfLife != null && halfLife > 0) == (settings.target() == Target.VOLATILITY)
                && Stream.concat(Stream.of(randomWalk), bySlot.values().stream())
                        .allMatch(quantiles -> quantiles.length == settings.outputs()
                                && Arrays.stream(quantiles).allMatch(Double::isFinite));
    }

    private static void fill(double[] quantiles, int step, float[] sample, List<Double> levels) {
        Arrays.sort(sample);
        for (int q = 0; q < levels.size(); q++) {
            quantiles[step * levels.size() + q] = Quantiles.ofSorted(sample, levels.get(q));
        }
    }

    private static void forEachWindow(List<Span> spans, ObjIntConsumer<Series> action) {
        for (Span span : spans) {
            for (int anchor = span.first(); anchor < span.end(); anchor++) {
                if (!span.series().isFlat(anchor)) {
                    action.accept(span.series(), anchor);
                }
            }
        }
    }
}

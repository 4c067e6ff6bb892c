package io.barcast.model;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Quantiles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;

/**
 * What a model must beat: the training range's quantiles of the log return over the scoring unit. Each array holds every
 * quantile of every step, like a network's output.
 *
 * @param randomWalk pooled over all symbols and times of day
 * @param bySlot the same for each time of day, in minutes from midnight, that has enough bars
 */
public record Baselines(double[] randomWalk, Map<Integer, double[]> bySlot) {
    static final int SLOTS = 24 * 60;

    private static final int LEAST_SLOT_BARS = 50;

    public static Baselines fit(List<Span> training, Hyperparameters settings) {
        int[] counts = new int[SLOTS];
        forEachWindow(training, (series, anchor) -> counts[series.slot(anchor)]++);
        int total = Arrays.stream(counts).sum();
        InvalidInputException.require(total > 0, "train", "the prices never move in this range");
        var baselines = new Baselines(new double[settings.outputs()], new TreeMap<>());
        for (int step = 0; step < settings.targets().size(); step++) {
            int ahead = settings.targets().get(step);
            int[] next = new int[SLOTS];
            for (int slot = 1; slot < SLOTS; slot++) {
                next[slot] = next[slot - 1] + counts[slot - 1];
            }
            float[] scaled = new float[total];
            forEachWindow(
                    training,
                    (series, anchor) -> scaled[next[series.slot(anchor)]++] =
                            (float) (series.logReturn(anchor, ahead) / series.unit(anchor)));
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

    /** The quantiles for this window's time of day; the random walk's for daily and weekly bars. */
    public double[] seasonal(Series series, int anchor) {
        return bySlot.getOrDefault(series.slot(anchor), randomWalk);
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

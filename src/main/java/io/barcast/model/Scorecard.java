package io.barcast.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up a model's and the baselines' errors on the same windows. */
public final class Scorecard {
    private final Hyperparameters settings;
    private final Baselines baselines;
    private final int[] covered;
    private int count;
    private double model;
    private double randomWalk;
    private double seasonal;
    private int rises;
    private int falls;
    private int calls;
    private int rightCalls;

    public Scorecard(Hyperparameters settings, Baselines baselines) {
        this.settings = settings;
        this.baselines = baselines;
        this.covered = new int[settings.quantiles().size()];
    }

    /** The mean pinball loss of the forecasts that start at {@code from}, one for each level. */
    static double pinball(double actual, double[] forecast, int from, List<Double> levels) {
        double total = 0;
        for (int q = 0; q < levels.size(); q++) {
            double error = actual - forecast[from + q];
            total += Math.max(levels.get(q) * error, (levels.get(q) - 1) * error);
        }
        return total / levels.size();
    }

    /** Scores forecasts from {@link Encoder#logReturns}. Every window's outcome must be in its series. */
    public Scorecard add(Windows windows, float[] logReturns) {
        List<Double> levels = settings.quantiles();
        int lastStep = settings.outputs() - levels.size();
        double[] forecast = new double[settings.outputs()];
        for (int w = 0; w < windows.size(); w++) {
            Series series = windows.series()[w];
            int anchor = windows.anchors()[w];
            double actual = series.logReturn(anchor, settings.horizon()) / series.unit(anchor);
            for (int q = 0; q < levels.size(); q++) {
                forecast[lastStep + q] = logReturns[w * forecast.length + lastStep + q] / series.unit(anchor);
                covered[q] += actual <= forecast[lastStep + q] ? 1 : 0;
            }
            count++;
            model += pinball(actual, forecast, lastStep, levels);
            randomWalk += pinball(actual, baselines.randomWalk(), lastStep, levels);
            seasonal += pinball(actual, baselines.seasonal(series, anchor), lastStep, levels);
            rises += actual > 0 ? 1 : 0;
            falls += actual < 0 ? 1 : 0;
            double agreement = actual * forecast[settings.lastMedian()];
            calls += agreement != 0 ? 1 : 0;
            rightCalls += agreement > 0 ? 1 : 0;
        }
        return this;
    }

    /** The sums behind the scores, by which several scorecards are put together. */
    public record Totals(
            int count,
            double model,
            double randomWalk,
            double seasonal,
            int[] covered,
            int rises,
            int falls,
            int calls,
            int rightCalls) {}

    public Totals totals() {
        return new Totals(count, model, randomWalk, seasonal, covered.clone(), rises, falls, calls, rightCalls);
    }

    public void add(Totals other) {
        count += other.count();
        model += other.model();
        randomWalk += other.randomWalk();
        seasonal += other.seasonal();
        Arrays.setAll(covered, q -> covered[q] + other.covered()[q]);
        rises += other.rises();
        falls += other.falls();
        calls += other.calls();
        rightCalls += other.rightCalls();
    }

    /** Null if nothing was scored. */
    public @Nullable Scores scores() {
        if (count == 0) {
            return null;
        }
        return new Scores(
                count,
                model / count,
                randomWalk / count,
                seasonal / count,
                settings.quantiles(),
                Arrays.stream(covered).mapToObj(hits -> (double) hits / count).toList(),
                calls == 0 ? null : (double) rightCalls / calls,
                (double) Math.max(rises, falls) / Math.max(rises + falls, 1));
    }
}

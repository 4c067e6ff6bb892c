package io.barcast.forecast.prior;

import io.barcast.feature.Channel;
import io.barcast.feature.Features;
import io.barcast.forecast.Baselines;
import io.barcast.forecast.ExponentialMean;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Series;
import io.barcast.forecast.Windows;
import io.barcast.market.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/**
 * What a series' past says about the size of its next move: recent returns and ranges at several speeds, with the time of
 * day taken out, and for daily bars the overnight gaps of whole quarters ago, when earnings were last due. No cue reads
 * a bar after its anchor, or more than {@link Features#SETTLING_BARS} before it.
 */
final class ScaleCues {
    private static final double[] HALF_LIVES = {1, 4, 16, 64, 256};
    private static final int QUARTER = 63;
    private static final int YEAR = 251;
    /** Companies do not report on exactly the same day of each quarter. */
    private static final int SLACK = 3;

    private static final double LARGEST_RATIO = 20;
    private static final double LARGEST_GAP = 8;

    /** A constant, the returns and ranges, and three measures of earlier quarters' gaps. */
    static final int COUNT = 1 + 2 * HALF_LIVES.length + 3;

    /** The usual sizes of a bar's return and of its range at one time of day, where the whole day's are 1. */
    record Activity(double move, double range) {}

    private static final Activity USUAL = new Activity(1, 1);

    private final Series series;
    private final int horizon;
    private final List<double[]> means = new ArrayList<>();
    /** Running totals of squared gaps, from the start up to each bar; empty unless the bars are daily. */
    private final double[] gaps;

    ScaleCues(Series series, Map<Integer, Activity> profile, Hyperparameters settings) {
        this.series = series;
        this.horizon = settings.horizon();
        Activity[] bySlot = new Activity[Baselines.SLOTS];
        Arrays.setAll(bySlot, slot -> profile.getOrDefault(slot, USUAL));
        double[] moves = new double[series.size()];
        double[] ranges = new double[series.size()];
        for (int bar = 1; bar < moves.length; bar++) {
            moves[bar] = move(series, bar) / bySlot[series.slot(bar)].move();
            ranges[bar] = range(series, bar) / bySlot[series.slot(bar)].range();
        }
        for (double halfLife : HALF_LIVES) {
            means.add(ExponentialMean.of(moves, halfLife, Features.SETTLING_BARS));
            means.add(ExponentialMean.of(ranges, halfLife, Features.SETTLING_BARS));
        }
        gaps = new double[settings.interval() == Interval.DAY ? moves.length : 0];
        float[] open = series.column(Channel.OPEN);
        for (int bar = 1; bar < gaps.length; bar++) {
            double gap = Math.abs(Math.log(open[bar] / series.close(bar - 1))) / series.unit(bar - 1);
            gaps[bar] = gaps[bar - 1] + Math.pow(Math.min(gap, LARGEST_GAP), 2);
        }
    }

    /** The activity of each time of day that has enough of these windows. */
    static Map<Integer, Activity> profile(Windows sample) {
        double[][] totals = new double[Baselines.SLOTS + 1][3];
        double[] all = totals[Baselines.SLOTS];
        for (int w = 0; w < sample.size(); w++) {
            Series series = sample.series()[w];
            int bar = sample.anchors()[w];
            for (double[] total : List.of(totals[series.slot(bar)], all)) {
                total[0]++;
                total[1] += move(series, bar) / series.unit(bar);
                total[2] += range(series, bar) / series.unit(bar);
            }
        }
        Map<Integer, Activity> profile = new TreeMap<>();
        for (int slot = 0; slot < Baselines.SLOTS; slot++) {
            double[] total = totals[slot];
            IntToDoubleFunction relative = i -> all[i] > 0 ? bounded(total[i] / total[0] / (all[i] / all[0])) : 1;
            if (total[0] >= Baselines.LEAST_SLOT_BARS) {
                profile.put(slot, new Activity(relative.applyAsDouble(1), relative.applyAsDouble(2)));
            }
        }
        return profile;
    }

    void fill(int anchor, double[] cues) {
        int at = 0;
        cues[at++] = 1;
        for (double[] mean : means) {
            cues[at++] = Math.log(bounded(mean[anchor] / series.level(anchor)));
        }
        if (gaps.length > 0) {
            cues[at++] = gapsAtLags(anchor, 0, QUARTER, 2 * QUARTER, 3 * QUARTER);
            cues[at++] = gapsAtLags(anchor, 0, YEAR);
            cues[at] = gapsAtLags(anchor, SLACK, QUARTER, 2 * QUARTER, 3 * QUARTER, 4 * QUARTER);
        }
    }

    /** The size of the overnight gaps in the bars that are being forecast, moved back by each lag and widened by the slack. */
    private double gapsAtLags(int anchor, int slack, int... lags) {
        double total = 0;
        int bars = 0;
        for (int lag : lags) {
            int before = anchor - lag - slack;
            int last = Math.min(anchor - lag + horizon + slack, anchor);
            // A gap is measured in the unit of the bar before it, which needs some history to mean anything.
            if (before >= QUARTER) {
                total += gaps[last] - gaps[before];
                bars += last - before;
            }
        }
        return Math.log1p(bars == 0 ? 0.5 : total / bars);
    }

    private static double move(Series series, int bar) {
        return Math.abs(Math.log(series.close(bar) / series.close(bar - 1)));
    }

    private static double range(Series series, int bar) {
        return Math.log((double) series.column(Channel.HIGH)[bar] / series.column(Channel.LOW)[bar]);
    }

    private static double bounded(double ratio) {
        return Math.max(1 / LARGEST_RATIO, Math.min(ratio, LARGEST_RATIO));
    }
}

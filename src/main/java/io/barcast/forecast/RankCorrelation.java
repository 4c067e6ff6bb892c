package io.barcast.forecast;

import io.barcast.support.Correlation;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spearman's correlation across symbols between medians and outcomes, taken at each bar and then averaged. */
public final class RankCorrelation {
    private static final int LEAST_SYMBOLS = 5;

    private record Pairs(DoubleStream.Builder medians, DoubleStream.Builder outcomes) {}

    private final Map<Long, Pairs> byBar = new TreeMap<>();
    private final DoubleSummaryStatistics correlations = new DoubleSummaryStatistics();

    public void add(long time, double median, double outcome) {
        Pairs pairs = byBar.computeIfAbsent(time, unused -> new Pairs(DoubleStream.builder(), DoubleStream.builder()));
        pairs.medians().add(median);
        pairs.outcomes().add(outcome);
    }

    /** To be asked once every symbol is in. Null if no bar could be ranked. */
    public @Nullable Double mean() {
        for (Pairs pairs : byBar.values()) {
            double[] medians = pairs.medians().build().toArray();
            if (medians.length >= LEAST_SYMBOLS) {
                var correlation = new Correlation();
                double[] byMedian = ranks(medians);
                double[] byOutcome = ranks(pairs.outcomes().build().toArray());
                for (int i = 0; i < medians.length; i++) {
                    correlation.add(byMedian[i], byOutcome[i]);
                }
                Optional.ofNullable(correlation.value()).ifPresent(correlations::accept);
            }
        }
        byBar.clear();
        return correlations.getCount() == 0 ? null : correlations.getAverage();
    }

    /** Equal values share the mean of their ranks. */
    private static double[] ranks(double[] values) {
        int[] order = IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values[i]))
                .mapToInt(i -> i)
                .toArray();
        double[] ranks = new double[values.length];
        int end;
        for (int start = 0; start < order.length; start = end) {
            end = start + 1;
            while (end < order.length && values[order[end]] == values[order[start]]) {
                end++;
            }
            for (int i = start; i < end; i++) {
                ranks[order[i]] = (start + end - 1) / 2.0;
            }
        }
        return ranks;
    }
}

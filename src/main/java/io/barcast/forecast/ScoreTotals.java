package io.barcast.forecast;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sums behind {@link Scores}, which unlike means can be added up.
 *
 * @param covered for each quantile, the outcomes at or below it
 * @param zScoredCount the windows in {@code zScored}
 * @param calls the windows whose median and outcome both had a sign
 */
public record ScoreTotals(
        int count,
        double model,
        double randomWalk,
        double seasonal,
        int[] covered,
        int zScoredCount,
        double zScored,
        int rises,
        int falls,
        int calls,
        int rightCalls) {
    public static ScoreTotals none(int levels) {
        return new ScoreTotals(0, 0, 0, 0, new int[levels], 0, 0, 0, 0, 0, 0);
    }

    public ScoreTotals plus(ScoreTotals other) {
        int[] both = new int[covered.length];
        Arrays.setAll(both, q -> covered[q] + other.covered[q]);
        return new ScoreTotals(
                count + other.count,
                model + other.model,
                randomWalk + other.randomWalk,
                seasonal + other.seasonal,
                both,
                zScoredCount + other.zScoredCount,
                zScored + other.zScored,
                rises + other.rises,
                falls + other.falls,
                calls + other.calls,
                rightCalls + other.rightCalls);
    }

    /** Null if nothing was scored. */
    public @Nullable Scores scores(List<Double> quantiles, @Nullable Double rankCorrelation) {
        if (count == 0) {
            return null;
        }
        return new Scores(
                count,
                model / count,
                randomWalk / count,
                seasonal / count,
                quantiles,
                Arrays.stream(covered).mapToObj(hits -> (double) hits / count).toList(),
                zScoredCount == 0 ? null : zScored / zScoredCount,
                calls == 0 ? null : (double) rightCalls / calls,
                (double) Math.max(rises, falls) / Math.max(rises + falls, 1),
                rankCorrelation);
    }
}

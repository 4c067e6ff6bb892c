package io.barcast.backtest;

import io.barcast.support.Text;
import java.util.Comparator;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What a backtest's p is worth beside the others that were tried on the same dates. Among many, one passes by luck.
 * The correction is Bonferroni's, which holds however alike the backtests are.
 */
@Schema(description = "What p is worth after allowing for the other backtests on overlapping dates.")
public record MultipleTesting(
        @Schema(description = "This backtest, and each earlier one with a verdict whose dates overlap its own.")
        int backtests,

        @Schema(description = "The best ratio's p times that number, and at most 1.")
        double pValue) {

    /** Null for a backtest that has no verdict of edge or no edge. */
    public static @Nullable MultipleTesting of(List<BacktestReport.Row> sweep, int earlier) {
        return sweep.stream()
                .filter(row -> row.verdict() == Verdict.EDGE || row.verdict() == Verdict.NO_EDGE)
                .map(row -> row.control().pValue())
                .min(Comparator.naturalOrder())
                .map(best -> new MultipleTesting(earlier + 1, Math.min(best * (earlier + 1), 1)))
                .orElse(null);
    }

    public String sentence() {
        return backtests == 1
                ? "This is the first backtest with a verdict on these dates."
                : Text.format(
                        "%,d backtests have had a verdict on overlapping dates. After allowing for them all, p is %.3f.",
                        backtests, pValue);
    }
}

package io.barcast.experiment;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.backtest.BacktestReport;
import io.barcast.forecast.Scores;
import io.barcast.market.DateRange;
import io.barcast.queue.Job;
import io.barcast.strategy.BacktestResult;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A sweep's variants or a walk-forward's folds, side by side.
 *
 * @param best a sweep's variant with the lowest validation loss relative to its baseline; null if none stands alone
 * @param differences by variant, its values of the settings on which a sweep's variants do not all agree
 * @param overall a walk-forward's folds, traded as one backtest
 */
@Schema(description = "A sweep's variants or a walk-forward's folds, side by side.")
public record ComparisonResult(
        String conclusion,
        List<Entry> rows,
        @Nullable String best,

        @Schema(type = SchemaType.OBJECT, implementation = Object.class) @Nullable
        Map<String, ObjectNode> differences,

        @Nullable Tested overall,
        boolean generated,
        List<String> notes) {
    /**
     * One variant or fold.
     *
     * @param job the one that trained it
     * @param trained null if that failed
     * @param test null if it had no backtest, or that failed
     */
    @Schema(name = "ComparisonRow")
    public record Entry(
            String name,
            long job,
            @Nullable Trained trained,
            @Nullable Tested test,
            @Nullable String failure) {}

    /** What training made. */
    public record Trained(
            String model,
            DateRange train,
            DateRange validation,
            int symbols,
            int parameters,
            int steps,
            int bestStep,
            Scores scores) {}

    /** The main figures of the backtest that {@code job} ran. */
    public record Tested(
            long job,
            DateRange range,
            String conclusion,
            @Nullable Scores forecast,
            double buyAndHold,
            List<BacktestReport.Row> sweep) {
        static Tested of(Job job) {
            BacktestResult result = job.resultAs(BacktestResult.class);
            return new Tested(
                    job.id(),
                    result.range(),
                    result.conclusion(),
                    result.forecast(),
                    result.buyAndHold(),
                    result.sweep());
        }
    }
}

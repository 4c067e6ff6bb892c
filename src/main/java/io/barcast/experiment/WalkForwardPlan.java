package io.barcast.experiment;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.Rules;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPlan;
import io.barcast.training.TrainSpec;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A {@link WalkForwardSpec} with its dates and folds filled in.
 *
 * @param trainDays null to train on all earlier bars
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record WalkForwardPlan(
        JobKind kind,
        TrainSpec base,
        int folds,
        LocalDate from,
        LocalDate to,
        @Nullable Integer trainDays,
        int validationDays,
        @Nullable Boolean warmStart,
        @Nullable Rules rules)
        implements JobPlan {}

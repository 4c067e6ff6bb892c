package io.barcast.experiment;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.Rules;
import io.barcast.market.DateRange;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.training.TrainSpec;
import java.time.Instant;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Tests a way of training, and not one model: each fold trains on its own past and is tested on the dates that follow. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
        description = "Trains and tests successive folds as child jobs, and joins them into one backtest.",
        requiredProperties = {"kind", "base"})
public record WalkForwardSpec(
        JobKind kind,
        TrainSpec base,

        @Schema(description = "Equal parts of the tested dates. Default: 4.") @Nullable
        Integer folds,

        @Schema(description = "The first tested day. Default: 70% into the data's span.") @Nullable
        LocalDate from,

        @Schema(description = "The last tested day. Default: the symbols' median last date.") @Nullable
        LocalDate to,

        @Schema(description = "Calendar days of training before each validation. Default: all.") @Nullable
        Integer trainDays,

        @Schema(description = "Calendar days of validation before each fold. Default: a fold's length.") @Nullable
        Integer validationDays,

        @Schema(description = "Whether each fold starts from the weights of the one before.") @Nullable
        Boolean warmStart,

        @Nullable Rules rules)
        implements JobSpec {
    public static final JobKind KIND = new JobKind("walk-forward");

    public WalkForwardSpec {
        InvalidInputException.require(base != null, "base", "is required: a train spec without ranges");
        InvalidInputException.require(
                base.train() == null && base.validation() == null, "base", "takes no ranges: each fold gets its own");
        InvalidInputException.requireBetween("folds", folds, 2, SweepSpec.MOST_VARIANTS);
        InvalidInputException.requireBetween("trainDays", trainDays, 1, 100_000);
        InvalidInputException.requireBetween("validationDays", validationDays, 1, 100_000);
        DateRange.requireOrdered(from, to);
    }

    @Override
    public WalkForwardSpec scheduledFor(Instant slot, LocalDate session) {
        return new WalkForwardSpec(
                kind, base, folds, from, requireNonNullElse(to, session), trainDays, validationDays, warmStart, rules);
    }
}

package io.barcast.job;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.Rules;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Trades a model's forecasts, or the signals file that was submitted with the job. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "Trades a model's forecasts, or an uploaded file of signals.", requiredProperties = "kind")
public record BacktestSpec(
        JobKind kind,

        @Schema(description = "name, or name@version.") @Nullable
        String model,

        @Schema(description = "In place of model: the bars that a signals file is traded on.") @Nullable
        Interval interval,

        @Schema(description = "Default: the day after validation, or of the first signal.") @Nullable
        LocalDate from,

        @Schema(description = "Default: the last stored day, or the end of the last signal's hold.") @Nullable
        LocalDate to,

        @Schema(description = "Default: the model's own, or all in the file.") @Nullable
        List<String> symbols,

        @Nullable Rules rules,

        @Schema(description = "Allows dates that the model has seen. There is then no verdict.") @Nullable
        Boolean inSample,

        @Schema(description = "For the control and the bootstrap. Default: 1.") @Nullable
        Long seed)
        implements JobSpec {

    public BacktestSpec {
        InvalidInputException.require(
                model != null || interval != null, "model", "is required, or interval for a file of signals");
        InvalidInputException.require(
                model == null || interval == null, "interval", "is only for a file of signals, in place of model");
        DateRange.requireOrdered(from, to);
        symbols = Symbols.normalizeField(symbols);
    }
}

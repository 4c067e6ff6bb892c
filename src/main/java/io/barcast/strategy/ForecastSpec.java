package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.Rules;
import io.barcast.market.Symbols;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import io.barcast.support.InvalidInputException;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Forecasts from the last bar of one day. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
        description = "Forecasts from each symbol's last bar of one day.",
        requiredProperties = {"kind", "model"})
public record ForecastSpec(
        JobKind kind,

        @Schema(description = "name for its promoted version, or name@version.")
        String model,

        @Schema(description = "Default: the symbols' median last date.") @Nullable
        LocalDate asOf,

        @Schema(description = "Default: the model's own.") @Nullable
        List<String> symbols,

        @Nullable Rules rules,

        @Schema(
                description =
                        "Whether a name means the version promoted on the night of asOf. Default: only in a schedule.")
        @Nullable
        Boolean asPromoted,

        @Schema(description = "Whether the forecasts enter the model's live record. Default: if no version is named.")
        @Nullable
        Boolean live)
        implements JobSpec {
    public static final JobKind KIND = new JobKind("forecast");

    public ForecastSpec {
        InvalidInputException.require(model != null, "model", "is required");
        symbols = Symbols.normalizeField(symbols);
    }

    public static ForecastSpec of(String model) {
        return new ForecastSpec(KIND, model, null, null, null, null, null);
    }

    @Override
    public boolean canBeSharded() {
        return true;
    }

    @Override
    public ForecastSpec scheduledFor(LocalDate session) {
        return new ForecastSpec(
                kind,
                model,
                requireNonNullElse(asOf, session),
                symbols,
                rules,
                requireNonNullElse(asPromoted, true),
                live);
    }
}

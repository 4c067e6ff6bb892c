package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.Rules;
import io.barcast.market.Symbols;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import io.barcast.support.InvalidInputException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One night: a model's forecasts, or a strategy's with its orders. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
        description = "Forecasts from the close of one bar, for a model or as a night of a strategy.",
        requiredProperties = "kind")
public record ForecastSpec(
        JobKind kind,

        @Schema(description = "name for its promoted version, or name@version.") @Nullable
        String model,

        @Schema(description = "In place of model, symbols and rules: the strategy whose book this night carries on.")
        @Nullable
        String strategy,

        @Schema(
                description =
                        "A date, a time with its offset, or 'latest' for the last stored bars. The last bar that has closed by then is used. Default: now.",
                implementation = String.class,
                examples = "2026-03-06")
        @Nullable
        AsOf asOf,

        @Schema(description = "Default: the model's own.") @Nullable
        List<String> symbols,

        @Nullable Rules rules,

        @Schema(
                description =
                        "Whether a name means the version promoted on the night of asOf. Default: only in a schedule.")
        @Nullable
        Boolean asPromoted,

        @Schema(
                description =
                        "Whether the forecasts enter the model's live record. Default: if no version is named, and it is scheduled or has no symbols or rules of its own.")
        @Nullable
        Boolean live,

        @Schema(
                description =
                        "The share of the symbols that may lack the bar, rounded up to a whole symbol. Default: 0.2.")
        @Nullable
        Double maxMissing,

        @Schema(
                description =
                        "How long to wait for bars, from the time in asOf or else the bar's close. Default: 240, or 15 within a session.")
        @Nullable
        Integer waitMinutes)
        implements JobSpec {

    public static final JobKind KIND = new JobKind("forecast");

    public ForecastSpec {
        InvalidInputException.require(model != null || strategy != null, "model", "is required, or strategy");
        InvalidInputException.require(
                strategy == null
                        || Stream.of(model, symbols, rules, asPromoted, live).allMatch(Objects::isNull),
                "strategy",
                "takes the place of model, symbols, rules, asPromoted and live; to try others, name the model instead");
        InvalidInputException.requireBetween("maxMissing", maxMissing, 0, 1);
        InvalidInputException.requireBetween("waitMinutes", waitMinutes, 0, 10_080);
        symbols = Symbols.normalizeField(symbols);
    }

    /** From the last stored bars, however old they are. */
    public static ForecastSpec latest(String model) {
        return new ForecastSpec(KIND, model, null, AsOf.LATEST, null, null, null, null, null, null);
    }

    @Override
    public boolean canBeSharded() {
        return true;
    }

    @Override
    public ForecastSpec scheduledFor(Instant slot, LocalDate session) {
        return new ForecastSpec(
                kind,
                model,
                strategy,
                requireNonNullElse(asOf, new AsOf(null, slot)),
                symbols,
                rules,
                model == null ? null : requireNonNullElse(asPromoted, true),
                model == null ? null : requireNonNullElse(live, !model.contains("@")),
                maxMissing,
                waitMinutes);
    }
}

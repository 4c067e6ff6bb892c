package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.Rules;
import io.barcast.forecast.Threshold;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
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

/** Trades a model's forecasts, or the signals file that was submitted with the job. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "Trades a model's forecasts, or an uploaded file of signals.", requiredProperties = "kind")
public record BacktestSpec(
        JobKind kind,

        @Schema(description = "name for its promoted version, or name@version.") @Nullable
        String model,

        @Schema(description = "In place of model, symbols and rules: a strategy, traded as its nights are.") @Nullable
        String strategy,

        @Schema(description = "In place of model: the bars that a signals file is traded on.") @Nullable
        Interval interval,

        @Schema(description = "Default: the day after validation, or of the first signal.") @Nullable
        LocalDate from,

        @Schema(description = "Default: the last stored day, or the end of the last signal's hold.") @Nullable
        LocalDate to,

        @Schema(description = "Default: the model's own, or all in the file.") @Nullable
        List<String> symbols,

        @Nullable Rules rules,

        @Schema(description = "Whether each day uses the version that was promoted then. Default: only in a schedule.")
        @Nullable
        Boolean asPromoted,

        @Schema(description = "Earlier versions, which forecast until the next takes over. The last is the model.")
        @Nullable
        List<Term> versions,

        @Schema(description = "Whether stored forecasts from the same version and bars are used again. Default: true.")
        @Nullable
        Boolean reuse,

        @Schema(description = "Allows dates that the model has seen. There is then no verdict.") @Nullable
        Boolean inSample,

        @Schema(description = "For the control and the bootstrap. Default: 1.") @Nullable
        Long seed)
        implements JobSpec {
    public static final JobKind KIND = new JobKind("backtest");

    /** One version, and the first date on which it forecasts. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Schema(requiredProperties = {"model", "from"})
    public record Term(
            String model,
            LocalDate from,

            @Schema(description = "Default: the rules', or else the version's own.") @Nullable
            Double threshold) {
        public Term {
            InvalidInputException.require(model != null, "model", "is required");
            InvalidInputException.require(from != null, "from", "is required");
            InvalidInputException.requireBetween("threshold", threshold, 0, Threshold.LARGEST);
        }
    }

    public BacktestSpec {
        if (versions != null) {
            InvalidInputException.require(
                    !versions.isEmpty() && versions.size() <= 1000, "versions", "must list from 1 to 1000");
            for (int i = 1; i < versions.size(); i++) {
                InvalidInputException.require(
                        versions.get(i).from().isAfter(versions.get(i - 1).from()),
                        "versions",
                        "must be in the order of their dates");
            }
            String last = versions.get(versions.size() - 1).model();
            InvalidInputException.require(
                    model == null || model.equals(last), "model", "must be the last of the versions, or be left out");
            model = last;
        }
        InvalidInputException.require(
                strategy == null
                        || Stream.of(model, interval, symbols, rules, asPromoted)
                                .allMatch(Objects::isNull),
                "strategy",
                "takes the place of model, versions, interval, symbols, rules and asPromoted; to try others, name the model instead");
        InvalidInputException.require(
                model != null || strategy != null || interval != null,
                "model",
                "is required, or strategy, or interval for a file of signals");
        InvalidInputException.require(
                model == null || interval == null, "interval", "is only for a file of signals, in place of model");
        DateRange.requireOrdered(from, to);
        symbols = Symbols.normalizeField(symbols);
    }

    /** One model over some dates, or over their defaults. */
    public static BacktestSpec of(
            String model,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable List<String> symbols,
            @Nullable Rules rules) {
        return new BacktestSpec(KIND, model, null, null, from, to, symbols, rules, null, null, null, null, null);
    }

    /** This spec with what its strategy stands for written out. */
    BacktestSpec writtenOut(String name, List<String> traded, Rules own) {
        return new BacktestSpec(kind, name, null, null, from, to, traded, own, true, null, reuse, inSample, seed);
    }

    @Override
    public FileUse fileUse() {
        return FileUse.KEPT;
    }

    @Override
    public boolean canBeSharded() {
        return interval == null;
    }

    @Override
    public BacktestSpec scheduledFor(Instant slot, LocalDate session) {
        Boolean promoted = model == null ? asPromoted : requireNonNullElse(asPromoted, Boolean.TRUE);
        return new BacktestSpec(
                kind,
                model,
                strategy,
                interval,
                from,
                requireNonNullElse(to, session),
                symbols,
                rules,
                promoted,
                versions,
                reuse,
                inSample,
                seed);
    }
}

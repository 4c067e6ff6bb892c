package io.barcast.backtest;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.support.Labelled;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The rules of a ranked portfolio. Nothing is null once it is constructed. */
@Schema(description = "Holds the symbols with the highest and the lowest forecasts, in place of trading brackets.")
public record Portfolio(
        @Schema(description = "How many of the highest forecasts to buy. Default: 0.", examples = "10") @Nullable
        Integer top,

        @Schema(description = "How many of the lowest forecasts to sell short. Default: 0.") @Nullable
        Integer bottom,

        @Schema(description = "The least number of bars from one rebalance to the next. Default: 5.") @Nullable
        Integer every,

        @Schema(description = "Default: equal.") @Nullable Weights weights) {

    @Schema(name = "PortfolioWeights", description = "How each side of a portfolio divides its money.")
    public enum Weights implements Labelled {
        EQUAL,
        INVERSE_VOLATILITY
    }

    public Portfolio {
        top = requireNonNullElse(top, 0);
        bottom = requireNonNullElse(bottom, 0);
        every = requireNonNullElse(every, 5);
        weights = requireNonNullElse(weights, Weights.EQUAL);
        requireBetween("top", top, 0, 100_000);
        requireBetween("bottom", bottom, 0, 100_000);
        requireBetween("every", every, 1, 100_000);
        require(top + bottom > 0, "top", "must be at least 1, unless bottom is");
    }

    /** Such as "top 10, bottom 5". */
    public String name() {
        return Stream.of(longs() > 0 ? "top " + top : "", shorts() > 0 ? "bottom " + bottom : "")
                .filter(side -> !side.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** Refuses a number of symbols that could never fill its places. */
    public void requireFilledBy(int symbols) {
        require(
                places() <= symbols,
                "rules.portfolio",
                "top and bottom come to " + places() + ", but the number of symbols to rank is " + symbols);
    }

    int longs() {
        return requireNonNull(top);
    }

    int shorts() {
        return requireNonNull(bottom);
    }

    int places() {
        return longs() + shorts();
    }

    int period() {
        return requireNonNull(every);
    }
}

package io.barcast.strategy;

import io.barcast.backtest.TradingRules;
import io.barcast.support.Labelled;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A strategy as users see it, with one of its books. */
@Schema(description = "A stored strategy, and how its book stands.")
public record Strategy(
        StrategySpec spec,

        @Schema(description = "The book's number. Changing a strategy that has had a night opens the next.")
        int book,

        @Schema(
                description =
                        "Those that the book trades; null until its first night, as are rules, since, job and state.")
        @Nullable
        List<String> symbols,

        @Nullable TradingRules rules,

        @Schema(description = "The bar of the book's first night.") @Nullable
        String since,

        @Schema(description = "The night that last changed the book.") @Nullable
        Long job,

        @Nullable BookState state,

        @Schema(description = "What is amiss, such as orders that have expired or symbols that the last night lacked.")
        List<String> warnings) {

    @Schema(name = "StrategyEquity", description = "A book's equity at the end of a date.")
    public record Equity(
            LocalDate date,
            @Schema(description = "In money.") double equity) {}

    @Schema(name = "StrategyFile", description = "A table of a strategy's book, as CSV.")
    public enum File implements Labelled {
        ORDERS,
        POSITIONS,
        TRADES,
        EQUITY
    }
}

package io.barcast.backtest;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a ranked portfolio has to tell besides its returns. */
@Schema(description = "A ranked portfolio's rules, turnover, costs and rank correlation.")
public record PortfolioFigures(
        Portfolio rules,

        @Schema(description = "How many times the symbols were ranked.")
        int rebalances,

        @Schema(
                description =
                        "Half of what was bought and sold, as a share of equity, for each rebalance. Replacing every position is 1.")
        double turnover,

        @Schema(description = "The same for a year.") double yearlyTurnover,

        @Schema(description = "Costs and slippage paid, as a fraction of the starting capital.")
        double costs,

        @Schema(
                description =
                        "Spearman's, between the forecasts and the returns up to the next rebalance, averaged over the rebalances. Null if none ranked 5 symbols.")
        @Nullable
        Double rankCorrelation) {}

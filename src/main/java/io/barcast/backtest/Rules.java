package io.barcast.backtest;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Threshold;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Trading rules as a job gives them. {@link #resolve} fills in what is left out. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Rules(
        @Schema(description = "'paper' takes the papers' fills, threshold, costs and overlap as the defaults.")
        @Nullable
        Protocol protocol,

        @Schema(description = "Target distance over stop distance; 0 is no stop. Default: 1, 2, 3, 5, 0.") @Nullable
        List<Double> ratios,

        @Schema(description = "The longest hold in bars, the entry bar included.") @Nullable
        Integer maxHold,

        @Nullable Fills fills,

        @Schema(description = "Cost on each side, in basis points. Default: 5.") @Nullable
        Double costBps,

        @Schema(description = "Slippage on each side, in basis points. Default: 1.") @Nullable
        Double slippageBps,

        @Schema(description = "Whether to take a signal while a position is open.") @Nullable
        Boolean overlap,

        @Schema(description = "A move must be larger than this fraction to be traded.") @Nullable
        Double threshold,

        @Schema(description = "Whether to ignore signals to sell short.") @Nullable
        Boolean longOnly,

        @Schema(description = "Bars between a model's forecasts.") @Nullable
        Integer signalStride,

        @Schema(
                description =
                        "Whether shorter stored bars settle a bar that touches both barriers. Default: true, but not for paper fills.")
        @Nullable
        Boolean finerBars,

        @Schema(
                description =
                        "Whether a target lies at the forecast's median, or at its outer quantile on the signal's side. Default: median.")
        @Nullable
        Barriers barriers,

        @Schema(
                description =
                        "Sizes positions by the distance between the forecast's outer quantiles: at twice this fraction of the price, a position is half its full size. Default: all are of full size.",
                examples = "0.05")
        @Nullable
        Double fullSizeSpread,

        @Nullable Risk risk,
        @Nullable Ensemble ensemble,
        @Nullable Portfolio portfolio) {

    public static final Rules DEFAULTS =
            new Rules(null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null);

    private static final double USUAL_COST_BPS = 5;
    private static final double USUAL_SLIPPAGE_BPS = 1;

    /** A named set of defaults. */
    public enum Protocol implements Labelled {
        DEFAULT,
        PAPER
    }

    public Rules {
        if (ratios != null) {
            require(!ratios.isEmpty() && ratios.size() <= 32, "ratios", "must list from 1 to 32 ratios");
            require(Set.copyOf(ratios).size() == ratios.size(), "ratios", "lists a ratio twice");
            ratios.forEach(ratio -> requireBetween("ratios", ratio, 0, 1000));
        }
        requireBetween("maxHold", maxHold, 1, 100_000);
        requireBetween("costBps", costBps, 0, 1000);
        requireBetween("slippageBps", slippageBps, 0, 1000);
        requireBetween("threshold", threshold, 0, Threshold.LARGEST);
        requireBetween("signalStride", signalStride, 1, 100_000);
        requireBetween("fullSizeSpread", fullSizeSpread, 1e-6, 10);
        if (portfolio != null) {
            String ofBrackets = "applies to brackets, not to a portfolio";
            require(protocol != Protocol.PAPER, "protocol", "'paper' " + ofBrackets);
            require(ratios == null, "ratios", ofBrackets);
            require(maxHold == null, "maxHold", ofBrackets + ", which has portfolio.every");
            require(fills == null, "fills", ofBrackets);
            require(overlap == null, "overlap", ofBrackets);
            require(threshold == null, "threshold", ofBrackets + ", which trades by rank");
            require(finerBars == null, "finerBars", ofBrackets);
            require(barriers == null, "barriers", ofBrackets);
            require(fullSizeSpread == null, "fullSizeSpread", ofBrackets + ", which has portfolio.weights");
            require(ensemble == null, "ensemble", "votes on a direction, and a portfolio trades by rank");
            require(
                    !Boolean.TRUE.equals(longOnly) || portfolio.shorts() == 0,
                    "longOnly",
                    "contradicts portfolio.bottom, which sells short");
        }
    }

    /** The rules for a model's forecasts. */
    public TradingRules resolve(ModelCard model) {
        return resolve(model.preset(), model.settings(), model.threshold());
    }

    /** A target that is no further away than the costs cannot win, so the {@code validated} threshold is raised to them. */
    public TradingRules resolve(Preset preset, Hyperparameters settings, double validated) {
        Preset.Trading trading = preset.trading();
        TradingRules rules =
                resolve(trading, trading.threshold(), trading.longOnly(), TradingRules.usualStride(settings));
        return threshold != null || protocol == Protocol.PAPER || portfolio != null
                ? rules
                : rules.withThreshold(Math.max(validated, rules.roundTripCost()));
    }

    /** The rules for a file of signals, all of which are taken unless a threshold or side is given. */
    public TradingRules resolve(Interval interval) {
        require(
                requireNonNullElse(signalStride, 1) == 1,
                "rules.signalStride",
                "applies to a model's forecasts, not to a signals file");
        String noQuantiles = "needs quantiles, which a signals file does not have";
        require(risk == null || risk.maxSpread() == null, "rules.risk.maxSpread", noQuantiles);
        require(barriers != Barriers.QUANTILES, "rules.barriers", noQuantiles);
        require(fullSizeSpread == null, "rules.fullSizeSpread", noQuantiles);
        return resolve(Preset.suiting(interval).trading(), 0, false, 1);
    }

    private TradingRules resolve(
            Preset.Trading trading, double usualThreshold, boolean usuallyLongOnly, int usualStride) {
        if (portfolio != null) {
            // A portfolio has no stop and no threshold, and holds until its next rebalance.
            return new TradingRules(
                    Protocol.DEFAULT,
                    List.of(0.0),
                    portfolio.period(),
                    Fills.STOP_FIRST,
                    requireNonNullElse(costBps, USUAL_COST_BPS),
                    requireNonNullElse(slippageBps, USUAL_SLIPPAGE_BPS),
                    /* overlap= */ false,
                    0,
                    portfolio.shorts() == 0,
                    requireNonNullElse(signalStride, usualStride),
                    /* finerBars= */ false,
                    null,
                    null,
                    risk,
                    null,
                    portfolio);
        }
        boolean paper = protocol == Protocol.PAPER;
        boolean free = paper && !trading.paysCosts();
        Fills chosen = requireNonNullElse(fills, paper ? Fills.PAPER : Fills.STOP_FIRST);
        return new TradingRules(
                paper ? Protocol.PAPER : Protocol.DEFAULT,
                requireNonNullElse(ratios, List.of(1.0, 2.0, 3.0, 5.0, 0.0)),
                requireNonNullElse(maxHold, trading.maxHold()),
                chosen,
                requireNonNullElse(costBps, free ? 0.0 : USUAL_COST_BPS),
                requireNonNullElse(slippageBps, free ? 0.0 : USUAL_SLIPPAGE_BPS),
                requireNonNullElse(overlap, paper),
                requireNonNullElse(threshold, usualThreshold),
                requireNonNullElse(longOnly, usuallyLongOnly),
                requireNonNullElse(signalStride, usualStride),
                requireNonNullElse(finerBars, chosen != Fills.PAPER),
                barriers,
                fullSizeSpread,
                risk,
                ensemble,
                null);
    }
}

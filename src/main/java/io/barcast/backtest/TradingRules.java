package io.barcast.backtest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Threshold;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@link Rules} with nothing left out. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TradingRules(
        Rules.Protocol protocol,
        List<Double> ratios,
        int maxHold,
        Fills fills,
        double costBps,
        double slippageBps,
        boolean overlap,
        double threshold,
        boolean longOnly,
        int signalStride,
        boolean finerBars,
        @Nullable Barriers barriers,
        @Nullable Double fullSizeSpread,
        @Nullable Risk risk,
        @Nullable Ensemble ensemble,
        @Nullable Portfolio portfolio) {
    public TradingRules {
        barriers = requireNonNullElse(barriers, Barriers.MEDIAN);
    }

    /** One for each ratio. */
    public List<Brackets> brackets() {
        return ratios.stream()
                .map(ratio -> new Brackets(ratio, maxHold, fills, overlap))
                .toList();
    }

    public Risk riskRules() {
        return requireNonNullElse(risk, Risk.NONE);
    }

    /** The ensemble's members, and then the volatility model if there is one. */
    public List<String> advisers() {
        return Stream.concat(members().stream(), Stream.ofNullable(riskRules().volatilityModel()))
                .toList();
    }

    public List<String> members() {
        return ensemble == null ? List.of() : ensemble.members();
    }

    public TradingRules withThreshold(double other) {
        return new TradingRules(
                protocol,
                ratios,
                maxHold,
                fills,
                costBps,
                slippageBps,
                overlap,
                other,
                longOnly,
                signalStride,
                finerBars,
                barriers,
                fullSizeSpread,
                risk,
                ensemble,
                portfolio);
    }

    /** The same rules, with each model that they name replaced, as by its version. */
    public TradingRules withAdvisers(UnaryOperator<String> replace) {
        String volatility = riskRules().volatilityModel();
        return new TradingRules(
                protocol,
                ratios,
                maxHold,
                fills,
                costBps,
                slippageBps,
                overlap,
                threshold,
                longOnly,
                signalStride,
                finerBars,
                barriers,
                fullSizeSpread,
                volatility == null ? risk : riskRules().withVolatilityModel(replace.apply(volatility)),
                ensemble == null
                        ? null
                        : new Ensemble(ensemble.members().stream().map(replace).toList(), ensemble.vote()),
                portfolio);
    }

    /** What entering and leaving cost together, as a fraction of the position. */
    public double roundTripCost() {
        return 2 * (costBps + slippageBps) / 1e4;
    }

    /** The papers let each of several open trades use all of the symbol's capital, which no cap allows. */
    Account.Sharing sharing() {
        if (!overlap) {
            return Account.Sharing.NONE;
        }
        return protocol == Rules.Protocol.PAPER && riskRules().maxWeight() == null
                ? Account.Sharing.BORROWED
                : Account.Sharing.EVEN;
    }

    /** The bars in which orders can fill. */
    TradedBars traded(Bars bars) {
        return protocol == Rules.Protocol.PAPER ? TradedBars.asStored(bars) : TradedBars.of(bars);
    }

    Holds holds(Bars bars, FinerBars finer) {
        return Holds.of(traded(bars), finer, maxHold);
    }

    /** The usual bars between a model's forecasts: the horizon intraday, and otherwise 1. */
    public static int usualStride(Hyperparameters settings) {
        return settings.interval().isIntraday() ? settings.horizon() : 1;
    }

    /** Why a median move is no signal; null if it is one. A portfolio ranks every move. */
    public @Nullable NoSignal declines(double move) {
        if (portfolio != null) {
            return null;
        }
        if (threshold >= Threshold.LARGEST) {
            return NoSignal.NOT_VALIDATED;
        }
        if (longOnly && move < 0) {
            return NoSignal.LONG_ONLY;
        }
        if (Math.abs(move) > threshold) {
            return null;
        }
        return Math.abs(move) <= roundTripCost() ? NoSignal.BELOW_COSTS : NoSignal.BELOW_THRESHOLD;
    }

    /** Where a signal's target lies, as a signed fraction of the fill. */
    public double target(Prediction signal) {
        if (barriers != Barriers.QUANTILES) {
            return signal.move();
        }
        return signal.move() > 0 ? Math.max(signal.high(), signal.move()) : Math.min(signal.low(), signal.move());
    }

    /** The share that a signal takes of the capital that is open to it. */
    public double weight(Prediction signal) {
        return fullSizeSpread == null || signal.spread() <= fullSizeSpread ? 1 : fullSizeSpread / signal.spread();
    }

    /** The bars at whose close a model is asked: intraday, counted back from the session's close. */
    public static IntPredicate signalBars(Bars bars, int signalStride) {
        if (!bars.interval().isIntraday()) {
            return bar -> bar % signalStride == 0;
        }
        ExchangeCalendar.Session[] sessions = bars.sessions();
        int seconds = bars.interval().seconds();
        return bar -> Math.floorDiv(sessions[bar].close() - bars.time()[bar] - 1, seconds) % signalStride == 0;
    }
}

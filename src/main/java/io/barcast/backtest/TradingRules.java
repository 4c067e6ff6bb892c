package io.barcast.backtest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.forecast.Hyperparameters;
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
        @Nullable Risk risk,
        @Nullable Ensemble ensemble) {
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
                risk,
                ensemble);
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
                volatility == null ? risk : riskRules().withVolatilityModel(replace.apply(volatility)),
                ensemble == null
                        ? null
                        : new Ensemble(ensemble.members().stream().map(replace).toList(), ensemble.vote()));
    }

    /** What entering and leaving cost together, as a fraction of the position. */
    public double roundTripCost() {
        return 2 * (costBps + slippageBps) / 1e4;
    }

    /** Whether overlapping trades divide the symbol's capital. The reports let each use all of it, which no cap allows. */
    boolean sharesCapital() {
        return overlap && (protocol != Rules.Protocol.PAPER || riskRules().maxWeight() != null);
    }

    /** The usual bars between a model's forecasts: the horizon intraday, and otherwise 1. */
    public static int usualStride(Hyperparameters settings) {
        return settings.interval().isIntraday() ? settings.horizon() : 1;
    }

    public boolean takes(double move) {
        return (longOnly ? move : Math.abs(move)) > threshold;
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

package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.Advice;
import io.barcast.backtest.Risk;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.ReferenceSeries;
import io.barcast.forecast.Target;
import io.barcast.market.Interval;
import io.barcast.market.Timeline;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import io.barcast.training.ModelVersion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The medians of a job's ensemble members and volatility model, by model and then by symbol. */
record Advisers(TradingRules strategy, Map<String, Map<String, Timeline>> medians) {
    private static final Timeline SILENCE = new Timeline(new long[0], new long[0], new double[0]);

    /**
     * Checks the models and series that rules name, and pins each model to a version.
     *
     * @param lead null for a file of signals
     */
    static TradingRules resolve(Stores stores, TradingRules strategy, @Nullable ModelVersion lead) {
        Risk risk = strategy.riskRules();
        var companions = new ReferenceSeries(stores.bars());
        Optional.ofNullable(risk.vix()).ifPresent(symbol -> companions.find("rules.risk.vix", symbol, Interval.DAY));
        Optional.ofNullable(risk.index())
                .ifPresent(symbol -> companions.find("rules.risk.index", symbol, Interval.DAY));
        TradingRules pinned;
        try {
            pinned = strategy.withAdvisers(
                    name -> stores.models().find(name).ref().toString());
        } catch (InvalidInputException e) {
            throw e.under("rules");
        }
        Function<String, Target> target =
                name -> stores.models().find(name).card().settings().target();
        for (String member : pinned.members()) {
            InvalidInputException.require(
                    target.apply(member) == Target.CLOSE,
                    "rules.ensemble.members",
                    member
                            + " forecasts volatility, so it has no direction to vote for; make it a gate with rules.risk");
            InvalidInputException.require(
                    lead == null || !lead.ref().toString().equals(member),
                    "rules.ensemble.members",
                    member + " is the lead, which votes anyway");
        }
        String gate = pinned.riskRules().volatilityModel();
        InvalidInputException.require(
                gate == null || target.apply(gate) == Target.VOLATILITY,
                "rules.risk.volatilityModel",
                gate + " does not forecast volatility");
        InvalidInputException.require(
                lead == null
                        || lead.card().settings().target() == Target.CLOSE
                        || pinned.advisers().isEmpty(),
                "rules",
                "a volatility model gives no signals to vote on or to gate");
        return pinned;
    }

    Advice on(String symbol) {
        Function<String, Timeline> of =
                model -> requireNonNull(medians.get(model)).getOrDefault(symbol, SILENCE);
        return new Advice(
                strategy.members().stream().map(of).toList(),
                Optional.ofNullable(strategy.riskRules().volatilityModel())
                        .map(of)
                        .orElse(null));
    }

    /** Says which of the symbols each model is silent on. One that is silent on all is an error. */
    List<String> notes(Collection<String> symbols) {
        List<String> notes = new ArrayList<>();
        medians.forEach((model, bySymbol) -> {
            List<String> missing = symbols.stream()
                    .filter(symbol -> !bySymbol.containsKey(symbol))
                    .toList();
            InvalidInputException.require(
                    missing.size() < symbols.size(),
                    "rules",
                    model + " can forecast none of the symbols: its bars are missing, stale or too short");
            if (!missing.isEmpty()) {
                notes.add(model + " has too few bars to forecast " + Text.some(missing)
                        + (strategy.members().contains(model)
                                ? ", so it never agrees there."
                                : ", so its gate blocks every signal there."));
            }
        });
        return notes;
    }
}

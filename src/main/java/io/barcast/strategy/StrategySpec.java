package io.barcast.strategy;

import static io.barcast.support.InvalidInputException.require;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.backtest.Engine;
import io.barcast.backtest.Rules;
import io.barcast.backtest.TradingRules;
import io.barcast.forecast.ModelRef;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.BarClock;
import io.barcast.market.Symbols;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Names;
import io.barcast.support.StrictReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A strategy as users write it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
        description = "A model, symbols, capital and rules: what is both backtested and run each night.",
        requiredProperties = {"name", "model"})
public record StrategySpec(
        String name,

        @Schema(description = "name for whichever version is promoted on each day, or name@version.")
        String model,

        @Schema(description = "In place of symbols: the name of a list of them.") @Nullable
        String universe,

        @Schema(description = "Default: the model's own.") @Nullable
        List<String> symbols,

        @Schema(description = "The money that the book starts with. Default: 1,000,000.") @Nullable
        Double capital,

        @Nullable Rules rules) {

    private static final double USUAL_RATIO = 2;

    /** A file may hold the schedules that run its strategies, which are not read here. */
    record File(
            @Nullable List<StrategySpec> strategies,
            @Nullable List<ObjectNode> schedules) {
        File {
            List<StrategySpec> all = requireNonNullElse(strategies, List.of());
            require(all.size() <= 1000, "strategies", "may list up to 1000");
            require(
                    all.stream().map(StrategySpec::name).distinct().count() == all.size(),
                    "strategies",
                    "two have the same name");
        }
    }

    public StrategySpec {
        Names.require("name", name);
        require(model != null, "model", "is required");
        ModelRef.parse(model);
        require(universe == null || symbols == null, "universe", "give either it or symbols");
        InvalidInputException.requireBetween("capital", capital, 1, 1e13);
        require(
                rules == null || rules.ratios() == null || rules.ratios().size() == 1,
                "rules.ratios",
                "a strategy trades one ratio; compare several in a backtest of its model");
        symbols = Symbols.normalizeField(symbols);
    }

    /** Reads one strategy in JSON or YAML. */
    public static StrategySpec read(InputStream in) throws IOException {
        return StrictReader.bind(StrictReader.parse(in, "the strategy"), StrategySpec.class);
    }

    /** Those that a file lists under {@code strategies}, if any. */
    public static List<StrategySpec> readAll(InputStream in) throws IOException {
        return requireNonNullElse(
                StrictReader.bind(StrictReader.parse(in, "the file"), File.class)
                        .strategies(),
                List.of());
    }

    public double startingCapital() {
        return requireNonNullElse(capital, Engine.USUAL_CAPITAL);
    }

    /** Its rules with a strategy's own defaults: one ratio, and one decision a day, at the close. */
    Rules rulesOn(BarClock clock) {
        ObjectNode given = Json.convert(requireNonNullElse(rules, Rules.DEFAULTS), ObjectNode.class);
        require(
                clock.interval().isIntraday() || given.path("signalStride").asInt(1) == 1,
                "rules.signalStride",
                "a daily or weekly strategy decides at every bar");
        given.putIfAbsent("signalStride", given.numberNode(clock.barsPerSession()));
        if (!given.has("portfolio")) {
            given.putIfAbsent("ratios", given.arrayNode().add(USUAL_RATIO));
        }
        return Json.convert(given, Rules.class);
    }

    TradingRules tradingRules(ModelCard version) {
        return rulesOn(version.clock()).resolve(version);
    }
}

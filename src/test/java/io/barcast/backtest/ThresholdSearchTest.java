package io.barcast.backtest;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.forecast.Preset;
import io.barcast.forecast.Threshold;
import io.barcast.market.Bars;
import io.barcast.market.GeneratedMarket;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThresholdSearchTest {
    private static final GeneratedMarket MARKET =
            new GeneratedMarket(3, Samples.DAILY, Samples.range("2022-01-01", "2023-12-31"), 0);

    private static TradingRules rules(String json, double validated) {
        return Json.read(json, Rules.class).resolve(Preset.ORION, Preset.ORION.defaults(), validated);
    }

    /** {@code forecast} is given the move that follows, from the next open to the close five bars on. */
    private static double chosen(DoubleUnaryOperator forecast) {
        TradingRules rules = rules("{\"longOnly\": false}", 0);
        SortedMap<String, List<Prediction>> predictions = new TreeMap<>();
        for (String symbol : List.of("A", "B", "C", "D")) {
            Bars bars = MARKET.bars(symbol);
            predictions.put(
                    symbol,
                    IntStream.range(0, bars.size() - 5)
                            .mapToObj(bar -> Prediction.of(
                                    bars.time()[bar],
                                    forecast.applyAsDouble(bars.close()[bar + 5] / bars.open()[bar + 1] - 1),
                                    rules))
                            .toList());
        }
        return ThresholdSearch.choose(rules, MARKET.range(), predictions, MARKET::bars);
    }

    @Test
    void forecastsWithoutSkillAreRarelyTraded() {
        assertThat(IntStream.range(0, 40)
                        .mapToObj(SplittableRandom::new)
                        .filter(random -> chosen(move -> random.nextDouble(-0.04, 0.04)) < Threshold.LARGEST)
                        .count())
                .isLessThanOrEqualTo(2);
    }

    @Test
    void theRightDirectionIsNotTradedIfTheBracketsAreTooNarrowToWin() {
        assertThat(chosen(move -> Math.copySign(0.00007, move))).isEqualTo(Threshold.LARGEST);
        assertThat(chosen(move -> Math.copySign(0.002, move))).isEqualTo(Threshold.LARGEST);
    }

    @Test
    void theSmallForecastsAreLeftOutWhenOnlyTheLargeOnesAreRight() {
        var random = new SplittableRandom(1);

        assertThat(chosen(move -> Math.abs(move) > 0.04 ? move : random.nextDouble(-0.01, 0.01)))
                .isBetween(0.008, 0.1);
    }

    @Test
    void aStoredThresholdIsRaisedToTheCostsUnlessTheRulesGiveOneOrAreThePapers() {
        assertThat(rules("{}", 0.00007).threshold()).isEqualTo(0.0012);
        assertThat(rules("{\"costBps\": 49}", 0.005).threshold()).isEqualTo(0.01);
        assertThat(rules("{\"threshold\": 0}", 0.005).threshold()).isZero();
        assertThat(rules("{\"protocol\": \"paper\"}", Threshold.LARGEST).threshold())
                .isEqualTo(0.03);
    }

    @Test
    void eachForecastThatIsNoSignalSaysWhy() {
        assertThat(Stream.of(0.001, 0.005, -0.02, 0.02).map(rules("{}", 0.01)::declines))
                .containsExactly(NoSignal.BELOW_COSTS, NoSignal.BELOW_THRESHOLD, NoSignal.LONG_ONLY, null);
        assertThat(rules("{}", Threshold.LARGEST).declines(0.02)).isEqualTo(NoSignal.NOT_VALIDATED);
    }
}

package io.barcast.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.market.Bars;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BacktestTest {
    private static final Bars RISING = Samples.daily(
            100, 100, 100, 100, 100, 104, 100, 104, 104, 111, 104, 110, 110, 121, 110, 121, 121, 121, 100, 100);

    private static BacktestReport report(String rules, Signals... bySymbol) {
        TradingRules strategy = Json.read(rules, Rules.class).resolve(Interval.DAY);
        var backtest = new Backtest(
                new Engine(
                        strategy,
                        Samples.DAILY,
                        Samples.range("2024-01-01", "2024-01-05"),
                        Engine.USUAL_CAPITAL,
                        bySymbol.length),
                1,
                1);
        Arrays.stream(bySymbol).forEach(signals -> add(backtest, RISING, signals));
        return backtest.report(false);
    }

    private static void add(Backtest backtest, Bars bars, Signals signals) {
        backtest.add(new Tape(bars, signals), List.of());
    }

    private static Signals at(double move, int... bars) {
        return new Signals(bars, Arrays.stream(bars).mapToDouble(unused -> move).toArray());
    }

    @Test
    void eachSymbolsHalfCompoundsAloneAfterCosts() {
        BacktestReport report =
                report("{\"ratios\": [1], \"costBps\": 40, \"slippageBps\": 10}", at(0.09, 0, 1, 2), at(0.09));
        BacktestReport.Row row = report.sweep().get(0);

        assertThat(row.trades()).as("the signal at bar 1 finds a position open").isEqualTo(2);
        assertThat(row.grossReturn()).isCloseTo((1.09 * 1.09 - 1) / 2, within(1e-12));
        assertThat(row.netReturn()).isCloseTo((1.08 * 1.08 - 1) / 2, within(1e-12));
        assertThat(row.breakEvenCostBps()).isCloseTo(450, within(1e-9));
        assertThat(row.exposure()).isEqualTo(0.3);
        assertThat(row.verdict()).isEqualTo(Verdict.PERIOD_TOO_SHORT);
        assertThat(report.buyAndHold()).isCloseTo(0, within(1e-12));
    }

    @Test
    void aTradeOpenAtTheEndIsMarkedAndCountedApart() {
        BacktestReport.Row row = report("{\"ratios\": [0], \"costBps\": 0, \"slippageBps\": 0}", at(0.5, 1))
                .sweep()
                .get(0);

        assertThat(List.of(row.trades(), row.openTrades())).containsExactly(0, 1);
        assertThat(row.winRate()).isNull();
        assertThat(row.netReturn()).isCloseTo(100.0 / 104 - 1, within(1e-12));
        assertThat(row.maxDrawdown()).isCloseTo(1 - 100.0 / 121, within(1e-12));
    }

    @Test
    void overlappingTradesShareCapitalUnlessTheProtocolIsThePapers() {
        String rules = "\"ratios\": [0], \"maxHold\": 2, \"costBps\": 0, \"slippageBps\": 0}";
        BacktestReport.Row shared =
                report("{\"overlap\": true, " + rules, at(0.5, 0, 1)).sweep().get(0);
        BacktestReport.Row paper = report("{\"protocol\": \"paper\", " + rules, at(0.5, 0, 1))
                .sweep()
                .get(0);

        assertThat(shared.netReturn()).isCloseTo(0.21, within(1e-12));
        assertThat(shared.peakLeverage()).isEqualTo(1);
        assertThat(paper.netReturn()).isCloseTo(1.10 * 121 / 104 - 1, within(1e-12));
        assertThat(paper.peakLeverage()).isEqualTo(2);
    }

    @Test
    void aShortThatLosesMoreThanEverythingShowsTheDebtInFiniteFigures() {
        TradingRules strategy =
                Json.read("{\"ratios\": [0], \"maxHold\": 2}", Rules.class).resolve(Interval.DAY);
        var backtest = new Backtest(
                new Engine(strategy, Samples.DAILY, Samples.range("2024-01-01", "2024-01-03"), Engine.USUAL_CAPITAL, 1),
                1,
                1);
        add(backtest, Samples.daily(10, 10, 10, 10, 10, 30, 10, 30, 30, 40, 30, 40), at(-0.1, 0));

        BacktestReport report = backtest.report(false);

        assertThat(report.sweep().get(0).netReturn()).isCloseTo(-3.0012, within(1e-12));
        assertThat(Json.write(report)).doesNotContain("NaN", "Infinity");
    }

    @ParameterizedTest
    @EnumSource
    void signalsWithoutSkillRarelyGetAnEdge(NoSkill.Habit habit) {
        assertThat(IntStream.range(0, 40)
                        .filter(seed ->
                                NoSkill.findsEdge(habit, List.of(Fills.values()).get(seed % 3), seed))
                        .count())
                .isLessThanOrEqualTo(5);
    }

    /** Shifted a little earlier, these signals would buy the very rises that they follow, and beat the real ones. */
    @Test
    void followingAPlantedTrendGetsAnEdge() {
        GeneratedMarket market = new GeneratedMarket(1, Samples.DAILY, NoSkill.RANGE, 0.4);
        var backtest = new Backtest(
                new Engine(
                        Rules.DEFAULTS.resolve(Interval.DAY), Samples.DAILY, market.range(), Engine.USUAL_CAPITAL, 12),
                60,
                1);
        for (int symbol = 0; symbol < 12; symbol++) {
            Bars bars = market.bars("S" + symbol);
            add(
                    backtest,
                    bars,
                    at(
                            0.04,
                            IntStream.range(40, bars.size())
                                    .filter(i -> bars.close()[i] > 1.08 * bars.close()[i - 40])
                                    .toArray()));
        }

        assertThat(backtest.report(false).sweep())
                .extracting(BacktestReport.Row::verdict)
                .contains(Verdict.EDGE);
        assertThat(backtest.report(true).sweep())
                .extracting(BacktestReport.Row::verdict)
                .containsOnlyNulls();
    }
}

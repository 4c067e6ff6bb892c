package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Gate;
import io.barcast.backtest.NightlySignal;
import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EnsembleTest {
    private static final String RANGES =
            "train: {from: 2019-01-01, to: 2023-12-31}\nvalidation: {from: 2024-01-01, to: 2024-10-31}";
    private static final String RULES =
            "threshold: 0, ratios: [2], overlap: true, ensemble: {members: [daily, weekly]}, risk: {maxVolatility: 0.03, maxVix: 1000}";

    private final TestApp app = new TestApp();
    private final GeneratedMarket days = Samples.market(Interval.DAY, 0.8);

    @BeforeEach
    void train() {
        GeneratedMarket minutes = Samples.market(Interval.FIVE_MINUTES, 0.6);
        app.ingest(days.bars("A"), days.bars("B"), days.bars("VIX"), minutes.bars("A"), minutes.bars("B"));
        app.train(
                "lead",
                Preset.HELIOS,
                "train: {from: 2024-09-01, to: 2024-10-15}\nvalidation: {from: 2024-10-16, to: 2024-10-31}",
                "'maxSteps': 60");
        app.train("daily", Preset.ORION, RANGES, "'maxSteps': 100");
        app.train("weekly", Preset.ATLAS, RANGES, "'maxSteps': 60");
        app.train("vega", Preset.VEGA, RANGES, "");
    }

    @AfterEach
    void close() {
        app.close();
    }

    private Job backtest(String rules) {
        return app.run("kind: backtest\nmodel: lead\nrules: {" + rules + "}");
    }

    private List<String> signals(Job job, Predicate<String> time) {
        return app.export(job, Export.TRADES).stream()
                .filter(trade -> time.test(trade.get("signalTime")))
                .map(trade -> trade.get("symbol") + " " + trade.get("signalTime") + " " + trade.get("side"))
                .toList();
    }

    @Test
    void noDailyOrWeeklyVoteIsUsedBeforeItsBarHasClosed() {
        Job before = backtest(RULES);
        LocalDate wednesday = LocalDate.parse("2024-12-04");
        // From Wednesday's close on, the daily bars, and the weeks made of them, tell a wholly different story.
        for (double factor : new double[] {0.8, 1.25}) {
            app.replace(Stream.of("A", "B")
                    .map(days::bars)
                    .map(bars -> Samples.scaled(
                            bars, bar -> bars.date(bar).isBefore(wednesday) ? 1 : factor + 0.01 * (bar % 3), bar -> 1))
                    .toArray(Bars[]::new));
            Job after = backtest(RULES);
            Predicate<String> beforeTheClose = time -> time.compareTo("2024-12-04T20:55") < 0;

            assertThat(signals(after, beforeTheClose))
                    .hasSizeGreaterThan(100)
                    .isEqualTo(signals(before, beforeTheClose));
            assertThat(signals(after, beforeTheClose.negate())).isNotEqualTo(signals(before, beforeTheClose.negate()));
        }
    }

    @Test
    void theReportSaysWhatEachMemberAddsAndOtherRulesReuseTheForecasts() {
        Job first = backtest(RULES);
        BacktestResult all = first.resultAs(BacktestResult.class);
        Job second = backtest(RULES.replace("daily, weekly", "daily"));
        BacktestResult withoutWeekly = second.resultAs(BacktestResult.class);
        BacktestResult alone = backtest(RULES.replace("ensemble: {members: [daily, weekly]}, ", ""))
                .resultAs(BacktestResult.class);

        assertThat(all.ensemble().members().get(1).netReturnWithout().get(0))
                .isCloseTo(withoutWeekly.sweep().get(0).netReturn(), within(1e-9));
        assertThat(all.ensemble().leadAlone().get(0))
                .isCloseTo(alone.sweep().get(0).netReturn(), within(1e-9));
        assertThat(all.ensemble().correlations()).hasSize(3);
        assertThat(all.blocked()).extracting(BacktestReport.Blocked::gate).contains(Gate.ENSEMBLE);
        assertThat(withoutWeekly.forecast()).isEqualTo(all.forecast());
        assertThat(List.of(all.reusedForecasts() > 0, withoutWeekly.reusedForecasts() > 0))
                .containsExactly(false, true);
        assertThat(app.barcast.jobs().logs(second.id(), 0))
                .noneMatch(line -> line.text().startsWith("forecasting with"));
        assertThat(app.export(second, Export.FORECASTS)).isEqualTo(app.export(first, Export.FORECASTS));
        assertThat(app.export(second, Export.TRADES)).isNotEmpty().allSatisfy(trade -> {
            assertThat(trade).containsEntry("model", "lead@1").containsEntry("forecastJob", String.valueOf(first.id()));
            assertThat(trade.get("data")).hasSize(64);
        });
    }

    @Test
    void nightlySignalsPassTheGatesThatTheBacktestsDo() {
        List<String> traded =
                signals(backtest(RULES), time -> time.startsWith("2024-12-1") && time.endsWith("20:55:00Z"));
        List<NightlySignal> nights =
                ExchangeCalendar.NYSE.tradingDays(Samples.range("2024-12-10", "2024-12-19")).stream()
                        .flatMap(day -> app
                                .run("kind: forecast\nmodel: lead\nasOf: " + day + "\nrules: {" + RULES + "}")
                                .resultAs(ForecastResult.class)
                                .forecasts()
                                .stream())
                        .toList();

        assertThat(nights.stream()
                        .filter(night -> night.signal() != NightlySignal.Side.NONE)
                        .map(night -> night.symbol() + " " + night.timestamp() + " "
                                + night.signal().label()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(traded);
        assertThat(nights)
                .filteredOn(night -> !night.blockedBy().isEmpty())
                .isNotEmpty()
                .allSatisfy(night -> {
                    assertThat(night.signal()).isEqualTo(NightlySignal.Side.NONE);
                    assertThat(night.bracket().target() - night.close())
                            .isCloseTo(2 * (night.close() - night.bracket().stop()), within(1e-9));
                });
        Map.of(
                        "risk: {maxIndexVolatility: 0.02}", "rules.risk.index: QQQ has no bars stored",
                        "risk: {maxVolatility: 0.02, volatilityModel: daily}", "does not forecast volatility",
                        "ensemble: {members: [vega]}", "no direction to vote for",
                        "ensemble: {members: [lead]}", "is the lead")
                .forEach((rules, message) ->
                        assertThatThrownBy(() -> backtest(rules)).hasMessageContaining(message));
    }
}

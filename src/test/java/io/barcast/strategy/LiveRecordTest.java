package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.barcast.forecast.Preset;
import io.barcast.forecast.Scores;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LiveRecordTest {
    private static final String RULES = "rules: {threshold: 0, longOnly: false, ratios: [2], maxHold: 3}";

    @Test
    void nightlyForecastsEarnTheScoresAndTradesOfABacktestEvenAcrossASplit() {
        try (var app = new TestApp()) {
            GeneratedMarket market = Samples.market(Interval.DAY, 0.8);
            app.ingest(market.bars("A"), market.bars("B"));
            app.train("m", Preset.ORION, "", "'maxSteps': 100");
            Job backtest = app.run("kind: backtest\nmodel: m\nfrom: 2024-11-01\nto: 2024-11-29\n" + RULES);
            Scores expected = backtest.resultAs(BacktestResult.class).forecast();

            for (LocalDate day : ExchangeCalendar.NYSE.tradingDays(Samples.range("2024-11-01", "2024-11-29"))) {
                if (day.getDayOfMonth() == 15) {
                    app.ingest(Samples.scaled(market.bars("A"), bar -> 0.25, bar -> 4));
                }
                app.run("kind: forecast\nmodel: m\nasOf: " + day + "\n" + RULES);
            }
            app.run("kind: forecast\nmodel: m\nasOf: 2024-11-29\n" + RULES);
            app.run("kind: forecast\nmodel: m@1\nasOf: 2024-12-20");
            app.run("kind: forecast\nmodel: m\nasOf: 2023-01-05");
            LiveRecord record = app.stores.live().of("m");
            List<NightlyForecast> nights = app.stores.nightly().list("m", null, null, null, 100);

            assertThat(record.forecasts())
                    .as("a repeat, a named version and a date in sample add nothing")
                    .isEqualTo(40);
            assertThat(record.scores().windows()).isEqualTo(30).isEqualTo(expected.windows());
            assertThat(record.scores().pinball()).isCloseTo(expected.pinball(), withinPercentage(0.5));
            assertThat(record.scores().seasonalPinball()).isCloseTo(expected.seasonalPinball(), withinPercentage(0.01));
            assertThat(record.drift())
                    .isCloseTo(
                            record.recent().relativeLoss()
                                    - app.stores.models().list().get(0).relativeLoss(),
                            within(1e-12));
            assertThat(nights.stream()
                            .filter(night -> night.trade() != null)
                            .map(night -> List.of(
                                    night.forecast().symbol(),
                                    night.trade().entryTime(),
                                    night.trade().exitTime(),
                                    night.trade().reason().label())))
                    .hasSizeGreaterThan(10)
                    .containsExactlyInAnyOrderElementsOf(app.export(backtest, Export.TRADES).stream()
                            .map(trade -> Stream.of("symbol", "entryTime", "exitTime", "reason")
                                    .map(trade::get)
                                    .toList())
                            .toList());
            assertThat(record.paperTrading().netReturn())
                    .isCloseTo(
                            Arrays.stream(Oracle.column(app.export(backtest, Export.TRADES), "netReturn"))
                                            .sum()
                                    / 2,
                            within(2e-3));
        }
    }
}

package io.barcast.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.bars.UniverseStore;
import io.barcast.market.Bars;
import io.barcast.market.Dataset;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.market.Universe;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.strategy.BacktestResult;
import io.barcast.support.ConflictException;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DatasetsTest {
    private static final String TRAIN = """
            {"kind": "train", "preset": "nova", "train": {"from": "2019-01-02", "to": "2022-12-31"},
             "validation": {"from": "2023-01-01", "to": "2023-06-30"}, %s, "overrides": %s}""";

    private final TestApp app = new TestApp();
    private final GeneratedMarket market = Samples.market(Interval.DAY, 0.3);

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void theNovaRulesDropFillAndExcludeInThatOrder() {
        Bars days = market.bars("A").during(Samples.range("2024-11-25", "2024-12-10"));
        Bars stored = Samples.scaled(days, i -> 1, i -> i == 1 ? 0 : 1).filter(i -> i < 5 || i > 8);
        Bars read = new Dataset(true, 3, true).apply(stored);
        assertThat(IntStream.range(0, read.size()).map(i -> read.date(i).getDayOfMonth()))
                .containsExactly(25, 26, 27, 28, 2, 9, 10);
        assertThat(new double[] {read.open()[1], read.high()[3], read.volume()[3]})
                .containsExactly(days.close()[0], days.close()[2], 0);
    }

    @Test
    void barsThatWereFilledForwardAreNeverTradedOn() {
        Bars holed = market.bars("A").filter(i -> i % 7 != 3);
        app.ingest(holed);
        Job trained = app.run(TRAIN.formatted("\"recipe\": \"paper\"", Samples.TINY));
        assertThat(trained.resultAs(TrainResult.class).settings().dataset()).isEqualTo(new Dataset(true, 3, true));
        List<Map<String, String>> trades = app.export(
                app.run("kind: backtest\nmodel: nova\nrules: {threshold: 0, longOnly: false, maxHold: 2, ratios: [1]}"),
                Export.TRADES);
        assertThat(trades).hasSizeGreaterThan(50);
        assertThat(trades.stream()
                        .flatMap(trade ->
                                Stream.of("signalTime", "entryTime", "exitTime").map(trade::get)))
                .allMatch(date -> holed.indexOf(Samples.DAILY.startOf(LocalDate.parse(date))) >= 0);
    }

    @Test
    void aWeeklyModelTrainsAndForecastsOnResampledDays() {
        app.ingest(market.bars("A"));
        app.run(TRAIN.formatted("\"seed\": 1", Samples.TINY.replace("{", "{\"interval\": \"1w\", ")));
        assertThat(app.export(app.run("kind: forecast\nasOf: latest\nmodel: nova"), Export.FORECASTS)
                        .get(0))
                .containsEntry("timestamp", "2024-12-23");
        assertThat(app.export(app.run("kind: forecast\nmodel: nova\nasOf: 2024-12-19"), Export.FORECASTS)
                        .get(0))
                .containsEntry("timestamp", "2024-12-09");
        assertThat(app.run("kind: backtest\nmodel: nova")
                        .resultAs(BacktestResult.class)
                        .interval())
                .isEqualTo(Interval.WEEK);
    }

    @Test
    void liquidityIsJudgedOnTheTrainingRangeAlone() {
        int later = market.bars("A").countBefore(Samples.DAILY.startOf(LocalDate.of(2023, 1, 1)));
        app.ingest(
                Samples.scaled(market.bars("FADES"), i -> 1, i -> i < later ? 1 : 1e-6),
                Samples.scaled(market.bars("GROWS"), i -> 1, i -> i < later ? 1e-6 : 1e3),
                market.bars("HALTED").filter(i -> i < 500 || i > 510),
                market.bars("LATE").filter(i -> i > 600),
                market.bars("OTHER"));
        app.stores.universes().put(new Universe("Mine", List.of("fades", "GROWS", "HALTED", "LATE")));
        String rule =
                "\"universe\": \"mine\", \"liquidity\": {\"minDollarVolume\": 1e7, \"minBars\": 500, \"continuous\": true}";
        assertThat(app.run(TRAIN.formatted(rule, Samples.TINY))
                        .resultAs(TrainResult.class)
                        .skipped())
                .extracting(skipped -> skipped.toString().replaceAll("(?<=^\\w{1,9} \\w{1,9}) .*", ""))
                .containsExactly("GROWS trades", "HALTED is", "LATE has");
        assertThat(app.stores.models().find("nova").card().symbols()).containsExactly("FADES");
    }

    @Test
    void theBuiltInUniverseCannotBeChangedAndAnUnknownOneIsNamed() {
        UniverseStore universes = app.stores.universes();
        assertThatThrownBy(() -> universes.put(new Universe("growth", List.of("A"))))
                .isInstanceOf(ConflictException.class);
        assertThatThrownBy(() -> universes.delete("GROWTH")).isInstanceOf(ConflictException.class);
        assertThatThrownBy(() -> app.submit("kind: train\npreset: nova\nuniverse: value"))
                .hasMessageContaining("universe: there is no universe 'value'");
    }
}

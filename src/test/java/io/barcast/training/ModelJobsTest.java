package io.barcast.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.NightlySignal;
import io.barcast.bars.Skipped;
import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.Preset;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.report.html.Assets;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.ForecastResult;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import io.barcast.testing.Samples;
import io.barcast.testing.Shown;
import io.barcast.testing.TestApp;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelJobsTest {
    private final TestApp app = new TestApp();

    @AfterEach
    void close() {
        app.close();
    }

    private Bars[] ingest(Preset preset) {
        Bars[] bars = Stream.of("A", "B")
                .map(Samples.market(preset == Preset.HELIOS ? Interval.FIVE_MINUTES : Interval.DAY, 0.6)::bars)
                .toArray(Bars[]::new);
        app.ingest(bars);
        return bars;
    }

    private Job train(Preset preset, Recipe recipe) {
        return app.run(Text.format(
                "{\"kind\": \"train\", \"model\": \"m\", \"preset\": \"%s\", \"recipe\": \"%s\", \"overrides\": %s}",
                preset.label(), recipe.label(), Samples.TINY));
    }

    @ParameterizedTest
    @CsvSource({
        "HELIOS,ROBUST,2024-12-20",
        "HELIOS,PAPER,2024-12-20",
        "NOVA,ROBUST,2024-08-01",
        "NOVA,PAPER,2024-08-01",
        "VEGA,ROBUST,2024-08-01",
        "ATLAS,ROBUST,2024-08-02",
        "ATLAS,PAPER,2024-08-02"
    })
    void changingEveryLaterBarChangesNoEarlierForecastOrSignal(Preset preset, Recipe recipe, LocalDate day) {
        Bars[] bars = ingest(preset);
        train(preset, recipe);
        String backtest =
                "kind: backtest\nmodel: m\nrules: {threshold: 0, longOnly: false, overlap: true, ratios: [1]}";
        String nightly = "kind: forecast\nmodel: m\nasOf: " + day;
        Job before = app.run(backtest);
        List<Map<String, String>> tonight = app.export(app.run(nightly), Export.FORECASTS);

        var random = new SplittableRandom(1);
        app.replace(Arrays.stream(bars)
                .map(one -> {
                    IntToDoubleFunction later = i -> one.date(i).isAfter(day) ? random.nextDouble(0.9, 1.1) : 1;
                    return Samples.scaled(one, later, later);
                })
                .toArray(Bars[]::new));
        Job after = app.run(backtest);

        Function<Job, List<?>> forecasts =
                job -> upTo(day, "timestamp", app.export(job, Export.FORECASTS)).toList();
        Function<Job, List<?>> signals = job -> upTo(day, "signalTime", app.export(job, Export.TRADES))
                .map(trade -> List.of(trade.get("symbol"), trade.get("signalTime"), trade.get("side")))
                .toList();
        assertThat(forecasts.apply(after)).hasSizeGreaterThan(500).isEqualTo(forecasts.apply(before));
        assertThat(signals.apply(after))
                .hasSizeGreaterThanOrEqualTo(preset == Preset.VEGA ? 0 : preset == Preset.ATLAS ? 30 : 51)
                .isEqualTo(signals.apply(before));
        assertThat(app.export(after, Export.FORECASTS)).isNotEqualTo(app.export(before, Export.FORECASTS));
        assertThat(app.export(app.run(nightly), Export.FORECASTS)).isEqualTo(tonight);

        Map<List<String>, Double> backtested = app.export(before, Export.FORECASTS).stream()
                .collect(Collectors.toMap(ModelJobsTest::key, row -> Double.valueOf(row.get("value"))));
        assertThat(tonight)
                .isNotEmpty()
                .allSatisfy(row -> assertThat(Double.valueOf(row.get("value")))
                        .isCloseTo(backtested.get(key(row)), withinPercentage(0.01)));
    }

    @Test
    void shortAndStaleSymbolsAreSkippedAndListed() {
        ingest(Preset.NOVA);
        GeneratedMarket market = Samples.market(Interval.DAY, 0);
        app.ingest(
                market.bars("NEW").during(Samples.range("2024-06-01", "2024-12-31")),
                market.bars("OLD").during(Samples.range("2019-01-01", "2021-12-31")));

        TrainResult trained = train(Preset.NOVA, Recipe.ROBUST).resultAs(TrainResult.class);
        ForecastResult forecast =
                app.run("kind: forecast\nasOf: latest\nmodel: m").resultAs(ForecastResult.class);

        assertThat(trained.skipped())
                .map(Skipped::toString)
                .satisfiesExactly(
                        text -> assertThat(text).startsWith("NEW is too short"),
                        text -> assertThat(text).startsWith("OLD is stale"));
        assertThat(forecast.forecasts()).extracting(NightlySignal::symbol).containsExactly("A", "B", "NEW");
        assertThat(forecast.skipped()).containsExactly(new Skipped("OLD", "is stale: its last bar is of 2021-12-31"));
    }

    @Test
    void extendedHoursDoNotReachAnIntradayModel() {
        Bars regular = ingest(Preset.HELIOS)[0];
        train(Preset.HELIOS, Recipe.ROBUST);
        List<Map<String, String>> before =
                app.export(app.run("kind: forecast\nasOf: latest\nmodel: m"), Export.FORECASTS);
        var evening = new BarsBuilder();
        int[] days = regular.dayStarts();
        for (int day = 1; day < days.length; day++) {
            for (int bar = days[day - 1]; bar < days[day]; bar++) {
                evening.add(
                        regular.time()[bar],
                        regular.open()[bar],
                        regular.high()[bar],
                        regular.low()[bar],
                        regular.close()[bar],
                        regular.volume()[bar]);
            }
            double price = 1.03 * regular.close()[days[day] - 1];
            for (int late = 1; late <= 24; late++) {
                evening.add(regular.time()[days[day] - 1] + 300L * late, price, price, price, price, 5);
            }
        }
        assertThat(app.ingest(evening.build("A", regular.clock())).added()).isEqualTo(24L * (days.length - 1));

        assertThat(app.export(app.run("kind: forecast\nasOf: latest\nmodel: m"), Export.FORECASTS))
                .isEqualTo(before);
    }

    @Test
    void versionsAreNumberedAndAJobIsPinnedToOne() {
        ingest(Preset.NOVA);
        train(Preset.NOVA, Recipe.ROBUST);
        Job queued = app.submit("kind: forecast\nasOf: latest\nmodel: m");

        assertThat(train(Preset.NOVA, Recipe.ROBUST).resultAs(TrainResult.class).model())
                .isEqualTo("m@2");
        assertThat(app.barcast.jobs().get(queued.id()).resolved().path("model").asText())
                .isEqualTo("m@1");
    }

    @Test
    void hopelessJobsAreRefusedBeforeTheyAreRecorded() {
        ingest(Preset.NOVA);
        train(Preset.NOVA, Recipe.ROBUST);
        Map.of(
                        "kind: train; preset: helios", "symbols: too few bars",
                        "kind: train; preset: nova; symbols: [A, TYPO]", "symbols: TYPO has no 1d bars",
                        "kind: train; preset: nova; train: {from: 2019-01-01, to: 2019-06-01}", "train: too few bars",
                        "kind: train; preset: nova; validation: {from: 2030-01-01, to: 2031-01-01}",
                                "validation: too few bars",
                        "kind: train; preset: nova; train: {from: 2019-01-01, to: 2023-01-01}; validation: {from: 2022-01-01, to: 2024-01-01}",
                                "validation.from: 2022-01-01 must be after",
                        "kind: forecast; model: m@2", "model: unknown model 'm@2'; the newest versions are m@1",
                        "kind: forecast; model: m; asOf: 2025-01-02", "asOf: the bars are stale",
                        "kind: forecast; model: m; asOf: 2019-01-15", "asOf: too few bars",
                        "kind: backtest; model: m; from: 2023-01-01", "\"inSample\": true",
                        "kind: backtest; model: m; from: 2030-01-01", "from: too few bars")
                .forEach((spec, message) -> assertThatThrownBy(() -> app.submit(spec.replace("; ", "\n")))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining(message));

        assertThat(app.count("job")).isEqualTo(2);
    }

    @Test
    void anInSampleBacktestGetsFiguresButNoVerdict() {
        ingest(Preset.NOVA);
        train(Preset.NOVA, Recipe.ROBUST);

        BacktestResult result = app.run("kind: backtest\nmodel: m\nfrom: 2020-01-01\ninSample: true")
                .resultAs(BacktestResult.class);

        assertThat(result.sweep())
                .hasSize(5)
                .extracting(BacktestReport.Row::verdict)
                .containsOnlyNulls();
        assertThat(result.forecast().coverage()).hasSize(7).isSorted();
    }

    @Test
    void aDivergedRunPublishesNoModel() {
        ingest(Preset.NOVA);

        Job job = app.attempt(
                "kind: train\npreset: nova\noverrides: " + Samples.TINY.replace("0.003", "1000, \"weightDecay\": 10"));

        assertThat(job.failure().reason()).isEqualTo(FailureReason.DIVERGED);
        assertThat(app.count("model_version") + app.count("blob")).isZero();
    }

    @Test
    void eachKindOfModelJobHasAReport() {
        ingest(Preset.HELIOS);
        Job trained = train(Preset.HELIOS, Recipe.ROBUST);

        Job forecast = app.run("kind: forecast\nasOf: latest\nmodel: m");
        Job backtest = app.run("kind: backtest\nmodel: m");

        assertThat(report(trained).line("Loss by step", "validation"))
                .isNotEmpty()
                .isEqualTo(trained.resultAs(TrainResult.class).curve().stream()
                        .map(LearningCurve.Point::validationLoss)
                        .toList());
        List<Double> prices =
                forecast.resultAs(ForecastResult.class).forecasts().get(0).values();
        assertThat(report(forecast).bandEnd("Forecasts for A", "90% band"))
                .usingElementComparator(new DoubleComparator(1e-6))
                .containsExactly(prices.get(0), Shown.last(prices));
        assertThat(Shown.last(report(backtest).line("Equity after costs", "buy and hold")))
                .isCloseTo(backtest.resultAs(BacktestResult.class).buyAndHold(), within(1e-6));
        assertThatThrownBy(() -> app.barcast.exports().export(trained.id(), Export.TRADES))
                .hasMessageContaining("has no trades");
    }

    private Shown report(Job job) {
        String page = Samples.text(app.barcast.exports().export(job.id(), Export.REPORT));
        assertThat(page.replace("<script>" + Assets.CHARTS.text() + "</script>", ""))
                .doesNotContain("NaN", "NOT_FOUND", "http:", "https:", "<script")
                .contains("&quot;kind&quot;");
        return Shown.in(page);
    }

    private static Stream<Map<String, String>> upTo(LocalDate day, String column, List<Map<String, String>> rows) {
        return rows.stream()
                .filter(row ->
                        !LocalDate.parse(row.get(column).substring(0, 10)).isAfter(day));
    }

    private static List<String> key(Map<String, String> forecast) {
        return Stream.of("timestamp", "symbol", "step", "quantile")
                .map(forecast::get)
                .toList();
    }
}

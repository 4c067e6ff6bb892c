package io.barcast.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.app.JobCatalog;
import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Verdict;
import io.barcast.market.DateRange;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.queue.JobStore;
import io.barcast.queue.schedule.ScheduleSpec;
import io.barcast.report.Export;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExperimentsTest {
    private static final String BASE =
            "base: {preset: orion, overrides: " + Samples.tiny("'maxSteps': 100, 'stride': 1") + "}\n";

    private final TestApp app = new TestApp();

    @BeforeEach
    void ingest() {
        GeneratedMarket market = Samples.market(Interval.DAY, 0.8);
        app.ingest(market.bars("A"), market.bars("B"), market.bars("C"));
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aSweepChoosesOnValidationAndOutlivesAVariantThatDiverges() {
        ComparisonResult result = app.run("kind: sweep\n" + BASE + """
                        backtest: {rules: {ratios: [1]}}
                        variants:
                          - {name: idle, overrides: {learningRate: 1.0e-9, maxSteps: 1}}
                          - {name: wild, overrides: {learningRate: 1000, weightDecay: 10}}
                          - {name: broad}
                          - {name: warm idle, warmStart: broad, symbols: [A], overrides: {learningRate: 1.0e-9, maxSteps: 1}}
                        """).resultAs(ComparisonResult.class);
        List<ComparisonResult.Entry> rows = result.rows();

        assertThat(rows).extracting(ComparisonResult.Entry::name).containsExactly("idle", "wild", "broad", "warm idle");
        assertThat(result.best()).isIn("broad", "warm idle");
        assertThat(rows.get(1).failure()).contains("diverged");
        assertThat(rows.get(3).trained().scores().relativeLoss()).isLessThan(0.95);
        assertThat(rows.get(2).test().sweep()).hasSize(1);
        assertThat(result.notes()).anyMatch(note -> note.startsWith("Only the best variant's verdict counts"));
    }

    @Test
    void aSweepCallsATieATieRanksNoOtherHorizonAndSaysWhatDiffers() {
        ComparisonResult result = app.run("kind: sweep\n" + BASE + """
                        variants:
                          - {name: one, overrides: {maxSteps: 1}}
                          - {name: twin, overrides: {maxSteps: 1, patience: 9}}
                          - {name: far, overrides: {maxSteps: 1, targets: [10]}}
                        """).resultAs(ComparisonResult.class);

        assertThat(result.best()).isNull();
        assertThat(result.conclusion())
                .contains("not ranked against each other. one, twin tied on validation")
                .doesNotContain("far");
        assertThat(Json.write(result.differences().get("twin"))).isEqualTo("{\"targets\":[1,2,3,4,5],\"patience\":9}");
        assertThat(app.barcast.models().families("", 10, /* withExperiments= */ false))
                .isEmpty();
        assertThat(app.barcast.models().families("", 10, /* withExperiments= */ true))
                .hasSize(3);
    }

    @Test
    void aGridIsEveryCombinationAndABadVariantIsRefusedAtOnce() {
        Job job = app.submit("kind: sweep\n" + BASE + "grid: {layers: [1, 2], dropout: [0, 0.1, 0.2]}");

        assertThat(job.resolved().path("variants").findValuesAsText("name"))
                .hasSize(6)
                .startsWith("layers 1,dropout 0");
        assertThat(app.barcast.jobs().cancel(job.id()).state()).isEqualTo(JobState.CANCELLED);
        assertThat(new JobStore(app.jdbi).children(job.id()))
                .hasSize(6)
                .allMatch(child -> child.state() == JobState.CANCELLED);
        Map.of(
                        "grid: {layer: [1]}", "grid.layer: unknown field",
                        "variants: [{name: a}, {name: b, overrides: {heads: 5}}]", "variants[1].overrides.heads",
                        "variants: [{name: a, overides: {}}]", "variants[0].overides: unknown field",
                        "variants: [{name: a}, {name: b, warmStart: a, overrides: {width: 8}}]", "another shape")
                .forEach((fields, message) -> assertThatThrownBy(() -> app.submit("kind: sweep\n" + BASE + fields))
                        .hasMessageContaining(message));
    }

    @Test
    void eachFoldTradesOnlyDatesAfterItsOwnAndAStrongPatternGetsAnEdge() {
        ComparisonResult result = app.run(
                        "kind: walk-forward\nfolds: 3\nfrom: 2022-01-01\nwarmStart: true\nrules: {maxHold: 10, longOnly: false}\n"
                                + BASE)
                .resultAs(ComparisonResult.class);
        Job overall = app.barcast.jobs().get(result.overall().job());
        Map<String, DateRange> tested = result.rows().stream()
                .collect(Collectors.toMap(
                        row -> row.trained().model(), row -> row.test().range()));

        assertThat(result.rows())
                .hasSize(3)
                .allSatisfy(row -> assertThat(row.test().range().from())
                        .isEqualTo(row.trained().validation().to().plusDays(1)));
        assertThat(app.export(overall, Export.TRADES))
                .allSatisfy(trade -> assertThat(LocalDate.parse(trade.get("signalTime")))
                        .isBetween(
                                tested.get(trade.get("model")).from(),
                                tested.get(trade.get("model")).to()))
                .extracting(trade -> trade.get("model"))
                .containsAll(tested.keySet());
        assertThat(app.barcast.jobs().logs(overall.id(), 0))
                .noneMatch(line -> line.text().startsWith("forecasting with"));
        assertThat(result.overall().sweep())
                .extracting(BacktestReport.Row::verdict)
                .contains(Verdict.EDGE);
        assertThat(result.conclusion()).startsWith("The forecasts beat the seasonal baseline in 3 of 3 folds. Edge at");
    }

    @Test
    void everyExampleIsAValidSpec() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("examples"))) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(json|yaml)")))
                    .hasSizeGreaterThan(10)
                    .allSatisfy(file -> {
                        String text = Files.readString(file);
                        if (text.contains("schedules:")) {
                            assertThat(ScheduleSpec.readAll(
                                            Samples.text("s", text).open(), JobCatalog.TYPES))
                                    .isNotEmpty();
                        } else if (Samples.spec(text).spec() instanceof SweepSpec sweep) {
                            var plan = new SweepPlan(sweep.kind(), sweep.base(), sweep.variants(), null);
                            plan.variants()
                                    .forEach(variant -> plan.merged(variant).settings());
                        }
                    });
        }
    }
}

package io.barcast.training;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.backtest.NightlySignal;
import io.barcast.forecast.Attention;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.Safetensors;
import io.barcast.forecast.Weights;
import io.barcast.market.Bars;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.report.Export;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.ForecastResult;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestStores;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RegistryTest {
    private static final String UNLEARNED = "'maxSteps': 1, 'learningRate': 1e-9";
    private static final String LEARNED = "'maxSteps': 150, 'stride': 1";

    private final TestApp app = new TestApp();
    private final TestStores stores = app.stores;
    private final GeneratedMarket market = Samples.market(Interval.DAY, 0.8);

    @BeforeEach
    void ingest() {
        app.ingest(market.bars("A"), market.bars("B"), market.bars("C"));
    }

    @AfterEach
    void close() {
        app.close();
    }

    private TrainResult train(String fields, String overrides) {
        return app.train("m", Preset.ORION, fields, overrides);
    }

    private String promoted() {
        return stores.models().find("m").ref().toString();
    }

    @Test
    void aRetrainedVersionIsPromotedOnlyIfItIsNoWorseOnBarsThatNeitherHasSeen() {
        assertThat(train("", UNLEARNED).promotion().promoted()).isTrue();

        TrainResult.Decision better = train("", LEARNED + ", 'context': 30").promotion();
        TrainResult.Decision worse = train("", UNLEARNED).promotion();

        assertThat(List.of(better.promoted(), worse.promoted())).containsExactly(true, false);
        assertThat(better.contest().pinball())
                .isLessThan(0.95 * better.contest().incumbentPinball());
        assertThat(worse.contest().incumbent()).isEqualTo("m@2");
        assertThat(worse.contest().range().from())
                .isAfter(stores.models().find("m@3").card().seenUntil());
        assertThat(app.run("kind: forecast\nasOf: latest\nmodel: m")
                        .resultAs(ForecastResult.class)
                        .model())
                .isEqualTo("m@2");
        assertThat(app.run("kind: backtest\nmodel: m")
                        .resultAs(BacktestResult.class)
                        .notes())
                .anyMatch(note -> note.contains("was promoted for its score"));
    }

    @Test
    void aVersionThatCannotBeComparedIsKeptButNotPromoted() {
        train("", UNLEARNED);

        assertThat(train("", UNLEARNED + ", 'targets': [3]").promotion().reason())
                .contains("different bars, horizons or quantiles");
        assertThat(train("validation: {from: 2024-01-01, to: 2024-12-31}", UNLEARNED)
                        .promotion()
                        .reason())
                .contains("no window and its target lie after 2024-12-31");
        assertThat(promoted()).isEqualTo("m@1");
        assertThat(stores.models().list()).hasSize(3);
    }

    @Test
    void rollingBackUndoesPromotionsOneByOne() {
        train("", UNLEARNED);
        train("promote: never", UNLEARNED);
        train("promote: always", UNLEARNED);
        stores.promotions().promote("m@2");
        stores.promotions().promote("m@2");

        assertThat(promoted()).isEqualTo("m@2");
        assertThat(stores.promotions().rollBack("m").model()).isEqualTo("m@3");
        assertThat(stores.promotions().rollBack("m").model()).isEqualTo("m@1");
        assertThatThrownBy(() -> stores.promotions().rollBack("m")).hasMessage("no version was promoted before m@1");
        assertThat(stores.models().list()).extracting(ModelListing::promoted).containsExactly(false, false, true);
    }

    @Test
    void aVersionRecordsItsSpecDataScoresAndAttention() {
        train("seed: 5", "");
        train("seed: 6", "");
        app.ingest(Samples.scaled(market.bars("A").slice(100, 101), bar -> 1, bar -> 2));
        train("", "");
        List<Provenance> all = Stream.of("m@1", "m@2", "m@3")
                .map(model -> stores.models().details(model).provenance())
                .toList();
        Attention attention = all.get(0).attention();

        assertThat(all.get(0).spec().path("seed").asInt()).isEqualTo(5);
        assertThat(all.get(0).data())
                .hasSize(64)
                .isEqualTo(all.get(1).data())
                .isNotEqualTo(all.get(2).data());
        assertThat(all.get(0).validationBySymbol()).containsOnlyKeys("A", "B", "C");
        assertThat(attention.byPatch())
                .hasSize(2)
                .allSatisfy(row -> assertThat(row).hasSize(4));
        assertThat(attention.byChannel())
                .hasSize(2)
                .allSatisfy(row -> assertThat(row).hasSize(24));
        assertThat(Stream.concat(attention.byPatch().stream(), attention.byChannel().stream()))
                .allSatisfy(row -> assertThat(Arrays.stream(row).sum()).isCloseTo(1, within(0.01)));
    }

    @Test
    void anExportedVersionForecastsTheSameWhereItIsImported() throws IOException {
        train("", "");
        byte[] file = new ModelFiles(stores.models()).export("m");
        try (var other = new TestApp()) {
            other.ingest(market.bars("A"), market.bars("B"), market.bars("C"));
            ModelDetails imported =
                    new ModelFiles(other.stores.models()).importAs("copy", new ByteArrayInputStream(file));

            assertThat(Json.write(imported.provenance()))
                    .isEqualTo(Json.write(stores.models().details("m").provenance()));
            assertThat(other.export(other.run("kind: forecast\nasOf: latest\nmodel: copy"), Export.FORECASTS))
                    .allSatisfy(row -> assertThat(row.put("model", "m@1")).isEqualTo("copy@1"))
                    .isEqualTo(app.export(app.run("kind: forecast\nasOf: latest\nmodel: m"), Export.FORECASTS));
        }
    }

    @Test
    void aDamagedFileIsRefusedWithItsCause() {
        train("", "");
        var files = new ModelFiles(stores.models());
        byte[] file = files.export("m");
        byte[] poisoned = file.clone();
        Arrays.fill(poisoned, file.length - 4, file.length, (byte) -1);
        byte[] flipped = file.clone();
        flipped[file.length - 4] ^= 1;
        byte[] withNul = new String(file, ISO_8859_1)
                .replace("\\\"if-no-worse\\\"", "\\\"\\\\u0000orse\\\"")
                .getBytes(ISO_8859_1);
        UnaryOperator<String> bare = text -> new String(file, ISO_8859_1).replace(text, "x" + text.substring(1));
        Map.of(
                        "not a safetensors file",
                        "date,close\n2024-01-01,5\n".getBytes(UTF_8),
                        "cut short",
                        Arrays.copyOf(file, file.length - 100),
                        "not finite",
                        poisoned,
                        "not those that were exported",
                        flipped,
                        "NUL character",
                        withNul,
                        "no Barcast model card",
                        bare.apply("barcast").getBytes(ISO_8859_1),
                        "damaged or incomplete",
                        bare.apply("baselines").getBytes(ISO_8859_1),
                        "no float32 embed.weight",
                        bare.apply("embed.weight").getBytes(ISO_8859_1))
                .forEach((message, bytes) -> assertThatThrownBy(
                                () -> files.importAs("bad", new ByteArrayInputStream(bytes)))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining(message));
        assertThat(app.count("model_version")).isEqualTo(1);
    }

    @Test
    void aFileWithAnyFieldOfItsCardMissingOrMangledIsRefusedOrForecasts() throws IOException {
        train("", "");
        var files = new ModelFiles(stores.models());
        ModelVersion version = stores.models().find("m");
        Weights weights = files.load(version).save().weights();
        var random = new SplittableRandom(1);
        List<JsonNode> wrong = Json.read("[null, -1, 0, \"x\", [], {}, [null], 1e300]", ArrayNode.class)
                .valueStream()
                .toList();
        int refused = 0;
        for (int trial = 0; trial < 150; trial++) {
            ObjectNode card = Json.MAPPER.valueToTree(version.card());
            for (ObjectNode node = card; ; ) {
                List<Map.Entry<String, JsonNode>> fields = List.copyOf(node.properties());
                Map.Entry<String, JsonNode> field = fields.get(random.nextInt(fields.size()));
                if (!(field.getValue() instanceof ObjectNode inner) || inner.isEmpty() || random.nextInt(4) == 0) {
                    node.set(field.getKey(), wrong.get(random.nextInt(wrong.size())));
                    break;
                }
                node = inner;
            }
            byte[] file =
                    Safetensors.of(weights, Map.of("barcast", card.toString())).bytes();
            try {
                String model = files.importAs("mangled", new ByteArrayInputStream(file))
                        .model();
                assertThat(app.attempt("kind: forecast\nasOf: latest\nsymbols: [A]\nmodel: " + model)
                                .failure())
                        .as("%s", card)
                        .isNull();
            } catch (InvalidInputException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(75);
    }

    @Test
    void aWarmStartBeginsWhereItsParentEndedAndInheritsWhatThatHasSeen() {
        TrainResult parent = train(
                "train: {from: 2019-01-01, to: 2022-12-31}\nvalidation: {from: 2023-01-01, to: 2023-12-31}", LEARNED);
        String ranges =
                "warmStart: m\ntrain: {from: 2019-01-01, to: 2022-12-31}\nvalidation: {from: 2023-01-01, to: 2023-06-30}";
        TrainResult child = app.train("child", Preset.ORION, ranges, UNLEARNED);

        assertThat(parent.validation().relativeLoss()).isLessThan(0.95);
        assertThat(child.validation().relativeLoss()).isLessThan(0.95);
        assertThat(child.curve().get(0).step()).isZero();
        assertThatThrownBy(() -> app.submit("kind: backtest\nmodel: child\nfrom: 2023-07-01"))
                .hasMessageContaining("up to 2023-12-31");
        assertThatThrownBy(() -> app.train("child", Preset.ORION, ranges, "'width': 32"))
                .hasMessageContaining("another shape");
        assertThatThrownBy(() -> app.train(
                        "child", Preset.ORION, "warmStart: m\nvalidation: {from: 2022-01-01, to: 2022-12-31}", ""))
                .hasMessageContaining("validation must start after that");
    }

    @Test
    void heldOutSymbolsTeachNothingAndAreScoredApart() {
        train("holdOut: [c]", "");
        app.train("without", Preset.ORION, "symbols: [A, B]", "");
        BacktestResult result = app.run("kind: backtest\nmodel: m").resultAs(BacktestResult.class);
        var files = new ModelFiles(stores.models());

        assertThat(files.load(stores.models().find("m")).save().weights().values())
                .isEqualTo(files.load(stores.models().find("without"))
                        .save()
                        .weights()
                        .values());
        assertThat(result.heldOutForecast()).isEqualTo(result.symbols().get(2).forecast());
        assertThat(result.forecast().windows())
                .isEqualTo(3 * result.heldOutForecast().windows());
    }

    @Test
    void aNetworkThatLearnedNothingGivesNoSignalWhateverTheDrift() {
        app.ingest(
                Samples.scaled(Samples.market(Interval.DAY, 0).bars("RISING"), bar -> Math.exp(0.006 * bar), bar -> 1));
        TrainResult trained = train("symbols: [RISING]", "'maxSteps': 5, 'learningRate': 3");
        NightlySignal tonight = app.run("kind: forecast\nasOf: latest\nmodel: m")
                .resultAs(ForecastResult.class)
                .forecasts()
                .get(0);

        assertThat(trained.bestStep()).isZero();
        assertThat(tonight.move()).isPositive();
        assertThat(tonight.signal()).isEqualTo(NightlySignal.Side.NONE);
    }

    @Test
    void aTimeBudgetEndsARunThatWouldNotEndSoon() {
        TrainResult result = train("", "'maxSeconds': 1, 'maxSteps': 100000000, 'epochs': 100000, 'patience': 100000");

        assertThat(result.stoppedEarly()).isTrue();
        assertThat(result.curve().get(result.curve().size() - 1).step()).isEqualTo(result.steps());
    }

    /** The covariate is the symbol's own close of five days later, under another name. */
    @Test
    void aCovariateReachesTheNetworkAndMustBeFresh() {
        Bars bars = market.bars("A");
        Bars future = bars.slice(5, bars.size());
        Bars seer = new Bars(
                "VIX",
                Samples.DAILY,
                bars.slice(0, future.size()).time(),
                future.open(),
                future.high(),
                future.low(),
                future.close(),
                future.volume());
        app.ingest(seer);
        String overrides = "'maxSteps': 250, 'stride': 1, 'channels': 12, 'targets': [5]";

        TrainResult with = train("symbols: [A]", overrides + ", 'covariates': ['vix']");
        TrainResult without = app.train("plain", Preset.ORION, "symbols: [A]", overrides);

        assertThat(with.validation().pinball())
                .isLessThan(0.85 * without.validation().pinball());
        assertThatThrownBy(() -> app.submit("kind: forecast\nasOf: latest\nmodel: m"))
                .hasMessageContaining("the bars of VIX are stale");
        assertThatThrownBy(() -> train("", "'covariates': ['TNX']")).hasMessageContaining("TNX has no bars stored");
    }
}

package io.barcast.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.bars.MarketService;
import io.barcast.queue.Job;
import io.barcast.queue.Submission;
import io.barcast.report.Export;
import io.barcast.strategy.BookState;
import io.barcast.strategy.LiveRecord;
import io.barcast.strategy.NightlyForecast;
import io.barcast.support.ConflictException;
import io.barcast.support.Json;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Torch;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import io.barcast.training.ModelDetails;
import io.barcast.training.Promotion;
import io.barcast.training.TrainResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Backups that earlier releases wrote, from generated bars, open whole. They are in {@code src/test/resources/released}. */
class UpgradeTest {
    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class FromSchema3 {
        private static final ReleasedAnswers THEN = new ReleasedAnswers(3);
        private static final List<String> MODELS = List.of("daily@1", "daily@2", "silent@1", "paper@1", "swing@1");
        /** For what is only read back, or computed in doubles. */
        private static final double STORED = 1e-12;
        /** For what a network computes in float32, which each kind of CPU rounds in its own way. */
        private static final double COMPUTED = 1e-6;

        private final TestApp untouched = new TestApp(TestDatabases.released(3));
        /** A second copy, for the tests that work jobs. */
        private final TestApp app = new TestApp(TestDatabases.released(3));

        @BeforeAll
        void computeAsTheReleaseDid() {
            app.compute = () -> Torch.choose(DeviceKind.CPU, Precision.FLOAT32, 2);
            // This machine's clock may be behind that of the one which made the backup.
            app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
        }

        @AfterAll
        void close() {
            untouched.close();
            app.close();
        }

        @Test
        void barsHaveTheSameRawAndAdjustedPrices() {
            MarketService market = untouched.barcast.market();
            // A table of actions, a vendor's adjusted closes, a later load at a new scale, and columns of actions.
            for (String symbol : List.of("SPLT", "VEND", "RESC", "COLS")) {
                assertThat(THEN.text("adjusted/" + symbol + ".csv")).isNotEqualTo(THEN.text("raw/" + symbol + ".csv"));
                THEN.assertSameCsv(
                        "raw/" + symbol + ".csv", market.bars(symbol, null, null, null, /* adjusted= */ false), 0);
                THEN.assertSameCsv(
                        "adjusted/" + symbol + ".csv",
                        market.bars(symbol, null, null, null, /* adjusted= */ true),
                        STORED);
            }
            THEN.assertSame("actions/SPLT.json", market.actions("SPLT"), 0);
            THEN.assertSame("actions/COLS.json", market.actions("COLS"), 0);
            THEN.assertSame("universes.json", market.universes(), 0);
        }

        @Test
        void everyJobKeepsItsSpecAttemptsAndResult() {
            for (long id = 1; id <= THEN.job("queued"); id++) {
                var then = (ObjectNode) THEN.json("jobs/" + id + ".json");
                // Why a job waits depends on the servers that are running now.
                ReleasedAnswers.assertHolds(
                        "job " + id,
                        then.without("waiting"),
                        untouched.barcast.jobs().get(id),
                        STORED);
            }
        }

        @Test
        void versionsPromotionsAndSchedulesAreAsTheyWere() {
            MODELS.forEach(model -> THEN.assertSame(
                    "models/" + model + ".json", untouched.barcast.models().get(model), STORED));
            THEN.assertSame("promotions.json", untouched.barcast.models().promotions("daily"), STORED);
            THEN.assertSame("schedules.json", untouched.barcast.schedules().list(), 0);
        }

        @Test
        void theLiveRecordKeepsItsFiguresThoughItsNightsWereLate() {
            LiveRecord record = untouched.barcast.forecasts().liveRecord("daily");
            var then = (ObjectNode) THEN.json("record.json");

            THEN.assertSame("nights.json", nights(untouched), STORED);
            ReleasedAnswers.assertHolds("paper trading", then.get("paperTrading"), record.paperTrading(), STORED);
            ReleasedAnswers.assertHolds(
                    "late nights", then.retain("forecasts", "scores", "days"), record.late(), STORED);
            assertThat(record.forecasts()).isZero();
        }

        @Test
        void paperTradesAreAStrategysBookWhoseNextNightEndsThemAsTheReleaseDid() {
            assertThat(untouched.barcast.strategies().trades("daily", 1)).hasSize(10);
            assertThat(untouched.barcast.strategies().get("daily", null).state().positions())
                    .extracting(BookState.Position::symbol)
                    .containsExactly("SPLT", "VEND");

            assertResult("later/queued.json", app.finish(THEN.job("queued")), COMPUTED);
            app.run("kind: forecast\nstrategy: daily\nasOf: 2024-12-31");

            // The strategy's night has taken the place of the queued one, the first four. Prices now allow for a later
            // split.
            var then = (ArrayNode) THEN.json("later/nights.json");
            IntStream.range(0, 4).forEach(night -> ((ObjectNode) then.get(night)).remove("job"));
            then.findValues("trade").stream()
                    .filter(JsonNode::isObject)
                    .forEach(trade -> ((ObjectNode) trade).remove(List.of("entry", "exit")));
            ReleasedAnswers.assertHolds("later nights", then, nights(app), COMPUTED);
        }

        @Test
        void everyVersionForecastsWhatItDid() {
            for (String model : MODELS) {
                Job job = app.run("kind: forecast\nasOf: latest\nlive: false\nmodel: " + model);
                THEN.assertSameCsv(
                        "later/" + model + ".csv", app.barcast.exports().export(job.id(), Export.FORECASTS), COMPUTED);
            }
        }

        @Test
        void finishedJobsExportTheSameRowsAndHaveReports() {
            THEN.assertSameCsv(
                    "trades.csv", untouched.barcast.exports().export(THEN.job("backtest"), Export.TRADES), STORED);
            THEN.assertSameCsv(
                    "sharded.csv", untouched.barcast.exports().export(THEN.job("sharded"), Export.FORECASTS), STORED);
            THEN.assertSame("equity.json", untouched.barcast.backtests().equity(THEN.job("backtest")), STORED);
            Map.of("backtest", "daily@1", "sharded", "paper@1", "keyed", "silent@1", "sweep", "dropout")
                    .forEach((job, subject) -> assertThat(
                                    Samples.text(untouched.barcast.exports().export(THEN.job(job), Export.REPORT)))
                            .contains(subject));
        }

        @Test
        void aRepeatedIdempotencyKeyGivesTheSameJob() {
            String spec = "kind: forecast\nmodel: silent\npriority: 5\nrules: {ratios: [2]}";

            assertThat(submitOnce(spec).id()).isEqualTo(THEN.job("keyed"));
            assertThatThrownBy(() -> submitOnce(spec.replace("[2]", "[3]"))).isInstanceOf(ConflictException.class);
        }

        @Test
        void theInterruptedTrainingGoesOnFromItsCheckpointToTheSameWeights() throws IOException {
            Job job = app.finish(THEN.job("interrupted"));
            var file = new ByteArrayOutputStream();
            app.barcast.exports().export(job.id(), Export.WEIGHTS).body().writeTo(file);

            assertThat(app.barcast.jobs().logs(job.id(), 0))
                    .filteredOn(line -> line.text().startsWith("resuming from step"))
                    .singleElement()
                    .satisfies(
                            line -> assertThat(THEN.text("later/resumed.log")).contains(line.text()));
            // Rounding adds up over the steps: without vector instructions, the last losses differ by about 1e-4.
            assertResult("later/resumed.json", job, 2e-3);
            ReleasedAnswers.assertHolds(
                    "weights",
                    Json.convert(tensors(THEN.bytes("later/resumed.safetensors")), JsonNode.class),
                    tensors(file.toByteArray()),
                    1e-3);
        }

        private static List<NightlyForecast> nights(TestApp app) {
            return app.barcast.forecasts().forecasts("daily", null, null, null, 500);
        }

        private Job submitOnce(String spec) {
            return app.barcast.jobs().submit(new Submission(Samples.spec(spec), List.of(), "once"));
        }

        private static void assertResult(String name, Job job, double tolerance) {
            var then = (ObjectNode) THEN.json(name).required("result");
            // A speed tells of the machine, and not of the model.
            then.remove("windowsPerSecond");
            ReleasedAnswers.assertHolds(
                    name, then, Json.convert(job, JsonNode.class).path("result"), tolerance);
        }

        /** The values of a safetensors file, by name. */
        private static Map<String, float[]> tensors(byte[] bytes) {
            ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            int length = (int) file.getLong();
            ObjectNode header = Json.read(new String(bytes, Long.BYTES, length, UTF_8), ObjectNode.class);
            header.remove("__metadata__");
            Map<String, float[]> tensors = new TreeMap<>();
            header.properties().forEach(entry -> {
                JsonNode offsets = entry.getValue().path("data_offsets");
                float[] values =
                        new float[(offsets.get(1).asInt() - offsets.get(0).asInt()) / Float.BYTES];
                file.position(Long.BYTES + length + offsets.get(0).asInt())
                        .asFloatBuffer()
                        .get(values);
                tensors.put(entry.getKey(), values);
            });
            return tensors;
        }
    }

    @Nested
    class FromSchema1 {
        private static final long PAPER_FORECAST = 3;
        private static final long ROBUST_FORECAST = 5;
        private static final long BACKTEST = 6;
        private static final long INTERRUPTED = 7;

        private final TestApp app = new TestApp(TestDatabases.released(1));

        @AfterEach
        void close() {
            app.close();
        }

        @Test
        void modelsOfTheFirstFormatForecastWhatTheyDid() {
            Map.of(PAPER_FORECAST, "m@1", ROBUST_FORECAST, "m").forEach((job, model) -> {
                double[] then = Oracle.column(app.export(app.barcast.jobs().get(job), Export.FORECASTS), "value");
                double[] now = Oracle.column(
                        app.export(app.run("kind: forecast\nasOf: latest\nmodel: " + model), Export.FORECASTS),
                        "value");

                assertThat(now).hasSize(35).containsExactly(then, within(1e-3 * then[0]));
            });
        }

        @Test
        void eachVersionWasPromotedWhenItWasMadeAndKeepsItsCurveAndScores() {
            TrainResult trained = app.barcast.jobs().get(4).resultAs(TrainResult.class);
            ModelDetails details = app.stores.models().details("m");

            assertThat(app.stores.promotions().history("m"))
                    .extracting(Promotion::model)
                    .containsExactly("m@1", "m@2");
            assertThat(details.provenance().validation()).isEqualTo(trained.validation());
            assertThat(details.provenance().curve().points()).isEqualTo(trained.curve());
        }

        @Test
        void oldResultsStillHaveReportsAndTrades() {
            Job backtest = app.barcast.jobs().get(BACKTEST);

            assertThat(app.export(backtest, Export.TRADES))
                    .isNotEmpty()
                    .allSatisfy(trade -> assertThat(trade).containsEntry("model", "m@2"));
            LongStream.rangeClosed(2, BACKTEST)
                    .forEach(job -> assertThat(
                                    Samples.text(app.barcast.exports().export(job, Export.REPORT)))
                            .contains("m@")
                            .doesNotContain("NaN"));
        }

        @Test
        void anInterruptedTrainingGoesOnFromItsCheckpointUnderItsOwnRecipe() {
            app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
            TrainResult result = app.finish(INTERRUPTED).resultAs(TrainResult.class);

            assertThat(app.barcast.jobs().logs(INTERRUPTED, 0))
                    .anyMatch(line -> line.text().startsWith("resuming from step"));
            assertThat(result.settings().learnedScale()).isFalse();
            assertThat(result.promotion().promoted()).isTrue();
        }
    }
}

package io.barcast.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.market.Interval;
import io.barcast.testing.Installation;
import io.barcast.testing.Samples;
import io.barcast.testing.Shown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged application's commands, on the embedded database. */
class CommandLineIT {
    private static final String TRAIN =
            "{\"kind\": \"train\", \"preset\": \"helios\", \"overrides\": " + Samples.TINY + "}";
    private static final String LONG_TRAIN =
            TRAIN.replace("\"maxSteps\": 30", "\"epochs\": 100000, \"patience\": 100000");

    @TempDir
    static Path folder;

    private static Installation barcast;

    @BeforeAll
    static void ingestFromSeveralCommandsAtOnce() throws IOException {
        barcast = new Installation(folder);
        barcast.writeBars("A", "B");
        List<Installation.Running> loads = Stream.of("bars/A.csv.gz", "bars")
                .map(path -> barcast.start(Map.of(), "", "ingest", path))
                .toList();

        assertThat(loads.stream()
                        .mapToLong(
                                load -> load.finish().json().at("/result/added").asLong())
                        .sum())
                .isEqualTo(
                        2L * Samples.market(Interval.FIVE_MINUTES, 0).bars("A").size());
    }

    @AfterAll
    static void stop() {
        barcast.close();
    }

    @AfterEach
    void theLastCommandHasStoppedTheDatabase() {
        await().atMost(Duration.ofSeconds(30)).until(() -> !barcast.isDatabaseRunning());
    }

    @Test
    void aModelIsTrainedUsedAndExported() throws IOException {
        Installation.Outcome trained = barcast.pipe(TRAIN, "run", "-");
        assertThat(trained.json().at("/result/windowsPerSecond").asDouble()).isPositive();
        assertThat(trained.err()).contains("validation loss").doesNotContain("INFO", "WARN");

        Files.writeString(folder.resolve("backtest.yaml"), "kind: backtest\nmodel: helios\nrules: {threshold: 0}\n");
        JsonNode backtest =
                barcast.run("submit", "backtest.yaml", "--wait", "--json").json();
        assertThat(backtest.at("/result/sweep")).hasSize(5);

        String id = backtest.path("id").asText();
        assertThat(barcast.run("export", id, "forecasts").out()).startsWith("timestamp,symbol,step,quantile,value");
        assertThat(barcast.run("export", id, "weights").out()).contains("\"blocks.1.time.qkv.weight\"");
        assertThat(barcast.run("job", id).out()).contains("succeeded", "Verdict");
        assertThat(barcast.run("jobs", "--json").json().at("/0/id").asText()).isEqualTo(id);
        assertThat(barcast.run("features", "A", "--preset", "helios").out())
                .startsWith("timestamp,open,high,low,close,volume,rsi,macd,");
    }

    @Test
    void badInputExitsWithTwoAndNoStackTrace() {
        Map.of(
                        barcast.pipe("{\"kind\": \"train\", \"preset\": \"helios\", \"sead\": 1}", "run", "-"),
                                "sead: unknown field",
                        barcast.pipe("kind: forecast\nmodel: nobody", "run", "-"), "unknown model 'nobody'",
                        barcast.run("ingest", "missing.csv"), "missing.csv does not exist",
                        barcast.run("bars", "A", "--interval", "2h"), "not one of 1m, 5m, 15m, 30m, 1h, 1d, 1w",
                        barcast.run("job", "999"), "no job 999",
                        barcast.run("jbos"), "jbos",
                        barcast.start(Map.of("KUBERNETES_SERVICE_HOST", "set"), "", "jobs")
                                        .finish(),
                                "BARCAST_DB_URL: is required")
                .forEach((outcome, cause) -> {
                    assertThat(outcome.code()).as(outcome.err()).isEqualTo(2);
                    assertThat(outcome.out()).isEmpty();
                    assertThat(outcome.err()).contains(cause).doesNotContain("\tat ", "Exception");
                });
    }

    @Test
    void theCommandThatStartedTheDatabaseCanDieWithoutDisturbingAJob() {
        Installation.Served first = barcast.serve(Map.of("BARCAST_WORKERS", "0"));
        Installation.Running training = barcast.start(Map.of(), LONG_TRAIN, "run", "-");
        ProcessHandle worker = training.worker();
        first.running().process().destroyForcibly().onExit().join();
        assertThat(barcast.run("db", "stop").code()).isEqualTo(2);
        await().atMost(Duration.ofMinutes(1)).until(() -> training.errSoFar().contains("epoch 2"));

        JsonNode job = barcast.run("jobs", "--json").json().get(0);
        assertThat(job.path("state").asText()).isEqualTo("running");
        assertThat(job.path("attempts")).hasSize(1);

        assertThat(barcast.run("cancel", job.path("id").asText()).code()).isZero();
        assertThat(training.finish().code()).isEqualTo(1);
        assertThat(worker.isAlive()).isFalse();
    }

    @Test
    void aKilledWorkersJobIsTriedAgain() {
        Installation.Running training = barcast.start(Map.of(), TRAIN, "run", "-");
        training.worker().destroyForcibly();

        JsonNode job = training.finish().json();

        assertThat(job.path("attempts")).hasSize(2);
        assertThat(job.at("/attempts/0/failure/reason").asText()).isEqualTo("crashed");
    }

    @Test
    void theDemoWritesItsReportFromAGeneratedMarket() {
        Installation.Outcome demo = barcast.run("demo", "--steps", "20");

        assertThat(demo.code()).as(demo.err()).isZero();
        assertThat(demo.out()).contains("generated", "Verdict", "barcast-demo.html");
        String report = Installation.read(folder.resolve("barcast-demo.html"));
        String backtest = barcast.run("jobs", "--json").json().at("/0/id").asText();
        JsonNode result = barcast.run("job", backtest, "--json").json().path("result");
        assertThat(report).contains("Generated data", "Forecasts for DEMO01");
        assertThat(Shown.last(Shown.in(report).line("Equity after costs", "buy and hold")))
                .isCloseTo(result.path("buyAndHold").asDouble(), within(1e-6));
    }

    @Test
    void aBackupFromAMistypedHomeMakesNothingAndKeepsTheGoodFile() throws IOException {
        Path good = Files.writeString(folder.resolve("good.zip"), "yesterday");
        Path mistyped = folder.resolve("hmoe");

        var ended = barcast.start(Map.of("BARCAST_HOME", mistyped.toString()), "", "db", "backup", good.toString())
                .finish();

        assertThat(ended.err()).contains("has no database");
        assertThat(good).hasContent("yesterday");
        assertThat(mistyped).doesNotExist();
    }
}

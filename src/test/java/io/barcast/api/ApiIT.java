package io.barcast.api;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.startsWith;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.testing.Installation;
import io.barcast.testing.Samples;
import io.barcast.testing.TestDatabases;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged application's server, as a client meets it. */
class ApiIT {
    private static final String TRAIN =
            "{\"kind\": \"train\", \"preset\": \"helios\", \"overrides\": " + Samples.TINY + "}";

    @TempDir
    static Path folder;

    private static Installation barcast;
    private static Installation.Served server;
    private static String token;

    @BeforeAll
    static void serveAndUpload() throws IOException {
        barcast = new Installation(folder);
        barcast.environment.putAll(TestDatabases.create());
        server = barcast.serve(Map.of());
        token = Files.readString(barcast.home().resolve("token")).strip();
        barcast.writeBars("A");
        reach(
                "succeeded",
                api().multiPart("files", folder.resolve("bars/A.csv.gz").toFile())
                        .post("/api/v1/jobs/upload")
                        .then());
    }

    @AfterAll
    static void stop() {
        barcast.close();
    }

    private static RequestSpecification api() {
        return given().baseUri(server.url()).header("Authorization", "Bearer " + token);
    }

    private static ValidatableResponse submit(String spec) {
        return api().contentType("application/json")
                .body(spec)
                .post("/api/v1/jobs")
                .then();
    }

    /** Polls an accepted job until it has this state, and returns its address. */
    private static String reach(String state, ValidatableResponse accepted) {
        String job = accepted.statusCode(202).extract().header("Location");
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> api().get(job).then().body("state", equalTo(state)));
        return job;
    }

    @Test
    void aModelIsTrainedForecastAndBacktestedWithoutLibtorchInTheServer() throws IOException {
        String trained = reach("succeeded", submit(TRAIN));
        api().get(trained)
                .then()
                .body("result.windowsPerSecond", greaterThan(0f))
                .body("resolved.symbols", hasItem("A"));
        api().get(trained + "/logs").then().body("[1].text", containsString("validation loss"));
        api().post(trained + "/cancel").then().statusCode(409);

        String forecast = reach("succeeded", submit("kind: forecast\nasOf: latest\nmodel: helios"));
        api().get(forecast + "/export/forecasts")
                .then()
                .contentType("text/csv")
                .body(containsString("2024-12-31T20:55:00Z,A,6,0.5,"));
        api().get(reach("succeeded", submit("{\"kind\": \"backtest\", \"model\": \"helios\"}")))
                .then()
                .body("result.forecast.coverage.size()", equalTo(7));
        api().get("/api/v1/jobs?kind=forecast&limit=1").then().body("jobs[0].kind", equalTo("forecast"));
        api().get("/api/v1/models").then().body("name", hasItem("helios"));
        api().get("/api/v1/bars/A?to=2024-09-03").then().body(startsWith("timestamp,symbol"));

        Path maps = Path.of("/proc/" + server.running().process().pid() + "/maps");
        if (Files.exists(maps)) {
            assertThat(Files.readString(maps)).doesNotContain("libtorch");
        }
    }

    @Test
    void stoppingTheServerRequeuesItsJobAndCancellingEndsTheWorker() {
        String job =
                reach("running", submit(TRAIN.replace("\"maxSteps\": 30", "\"epochs\": 100000, \"patience\": 100000")));
        server.running().process().destroy();
        server.running().finish();
        server = barcast.serve(Map.of());

        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> api().get(job)
                        .then()
                        .body("attempts[0].failure.reason", equalTo("interrupted"))
                        .body("progress.phase", equalTo("training")));
        ProcessHandle worker = server.running().worker();
        api().post(job + "/cancel").then().statusCode(200).body("state", equalTo("cancelled"));
        await().atMost(Duration.ofSeconds(30)).until(() -> !worker.isAlive());
    }

    @Test
    void aJobCanBeFollowedByLongPollAndByEventsAndRepeatedByItsKey() {
        Function<String, ValidatableResponse> keyed = spec -> api().header("Idempotency-Key", "once")
                .body(spec)
                .post("/api/v1/jobs")
                .then();
        String job = keyed.apply(TRAIN).statusCode(202).extract().header("Location");
        CompletableFuture<String> events =
                CompletableFuture.supplyAsync(() -> api().get(job + "/events").asString());

        api().get(job + "?wait=120").then().body("state", equalTo("succeeded"));

        assertThat(events.join())
                .containsSubsequence("event:job", "event:log", "validation loss", "\"state\":\"succeeded\"");
        assertThat(api().header("Last-Event-ID", 1_000_000).get(job + "/events").asString())
                .contains("event:job")
                .doesNotContain("event:log");
        keyed.apply(TRAIN).header("Location", job);
        keyed.apply(TRAIN.replace("30", "31")).statusCode(409);
        await().atMost(Duration.ofSeconds(40))
                .untilAsserted(() -> assertThat(
                                given().get(server.url() + "/q/metrics").asString())
                        .contains(
                                "barcast_queue_oldest_seconds",
                                "barcast_failed_attempts{reason=\"preempted\"} 0",
                                "barcast_training_windows_per_second{model=\"helios\"}"));
    }

    @Test
    void schedulesAreManagedThroughTheServer() throws IOException {
        Map<String, String> remote = Map.of("BARCAST_URL", server.url(), "BARCAST_TOKEN", token);
        Files.writeString(
                folder.resolve("schedules.yaml"),
                "schedules: [{name: late, minutesAfterClose: 5, jobs: [{kind: forecast, model: nobody}]}]");

        assertThat(barcast.start(remote, "", "schedules", "apply", "schedules.yaml")
                        .finish()
                        .out())
                .contains("late");
        api().post("/api/v1/schedules/late/pause").then().body("paused", equalTo(true));
        JsonNode runs = barcast.start(
                        remote, "", "schedules", "backfill", "late", "--from=2024-12-30", "--to=2024-12-31", "--json")
                .finish()
                .json();

        api().get("/api/v1/jobs/" + runs.at("/1/lastJob") + "?wait=60")
                .then()
                .body("spec.asOf", equalTo("2024-12-31T21:05:00Z"))
                .body("failure.reason", equalTo("bad-input"));
        api().delete("/api/v1/schedules/late").then().statusCode(204);
        api().get("/api/v1/schedules/late").then().statusCode(404);
    }

    @Test
    void aServerThatCannotStartSaysWhyInOneLine() {
        Path home = folder.resolve("another home");
        Map<String, String> embedded =
                Map.of("BARCAST_HOME", home.toString(), "BARCAST_DB_URL", "", "BARCAST_LOG_DAYS", "never");
        assertThat(barcast.start(embedded, "", "serve", "--port=0").finish())
                .isEqualTo(new Installation.Outcome(
                        2, "", "barcast: BARCAST_LOG_DAYS: 'never' is not a whole number from 1 to 999999\n"));
        assertThat(home.resolve("db/postmaster.pid")).doesNotExist();

        Installation.Outcome refused = barcast.start(Map.of("BARCAST_DB_PASSWORD", "guess"), "", "serve", "--port=0")
                .finish();
        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.err())
                .hasLineCount(1)
                .startsWith("barcast: cannot connect to jdbc:postgresql://")
                .contains("password authentication failed")
                .doesNotContain("guess");
    }

    @Test
    void theServerIsPrivateByDefaultAndServesItsGuide() throws IOException {
        assertThat(server.url()).startsWith("http://127.0.0.1:");
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(barcast.home().resolve("token"))))
                .isEqualTo("rw-------");
        Stream.of("/q/swagger-ui/", "/q/health", "/q/metrics")
                .forEach(path -> given().get(server.url() + path).then().statusCode(200));
    }

    @Test
    void theCommandLineWorksThroughTheServer() throws IOException {
        Map<String, String> remote = Map.of("BARCAST_URL", server.url(), "BARCAST_TOKEN", token, "BARCAST_DB_URL", "");
        Files.writeString(folder.resolve("signals.csv"), "timestamp,symbol,move\n2024-10-01T14:00:00Z,A,0.002\n");

        JsonNode job = barcast.start(remote, "kind: backtest\ninterval: 5m", "run", "-", "--signals", "signals.csv")
                .finish()
                .json();

        assertThat(barcast.start(remote, "", "export", job.path("id").asText(), "trades")
                        .finish()
                        .out())
                .hasLineCount(6);
        assertThat(barcast.start(remote, "", "job", "999").finish().code()).isEqualTo(2);
        assertThat(barcast.home().resolve("db")).doesNotExist();
    }
}

package io.barcast.api;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.bars.CalendarService;
import io.barcast.client.RemoteApi;
import io.barcast.client.RemoteMarket;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.report.Export;
import io.barcast.support.Json;
import io.barcast.testing.Installation;
import io.barcast.testing.Markets;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.restassured.response.Response;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every resource, over HTTP against the OpenAPI document, and from the command line both locally and through a server. */
class ResourcesIT {
    private static final String TRAIN =
            "{\"kind\": \"train\", \"preset\": \"helios\", \"overrides\": " + Samples.TINY + "}";
    private static final String ODD_SYMBOL = "BRK/B";

    @TempDir
    static Path folder;

    private static TestApp app;
    private static Installation barcast;
    private static String url;
    private static long backtest;
    private static long traded;

    @BeforeAll
    static void fillAndServe() {
        app = new TestApp();
        GeneratedMarket market = Samples.market(Interval.FIVE_MINUTES, 0.3);
        app.ingest(market.bars("A"));
        app.run(
                "kind: ingest",
                Samples.text(
                        "odd.csv",
                        "date,symbol,open,high,low,close\n2024-01-02,BRK/B,4,4,4,4\n2024-01-03,BRK/B,2,2,2,2\n"),
                Samples.text("splits.csv", "date,symbol,action,value\n2024-01-03,BRK/B,split,2\n"));
        app.run(TRAIN);
        app.apply("name: swing\nmodel: helios\nrules: {threshold: 0}");
        Stream.of("2024-12-27", "2024-12-30").forEach(day -> app.run("kind: forecast\nstrategy: swing\nasOf: " + day));
        app.pretendForecastsWereInTime();
        backtest =
                app.run("kind: backtest\nmodel: helios\nrules: {threshold: 0}").id();
        traded = app.run(
                        "kind: backtest\ninterval: 5m",
                        Samples.text("signals.csv", "timestamp,symbol,move\n2024-10-01T14:00:00Z,A,0.002\n"))
                .id();
        barcast = new Installation(folder);
        barcast.environment.putAll(app.settings);
        url = barcast.serve(Map.of("BARCAST_TOKEN", "secret", "BARCAST_WORKERS", "0"))
                .url();
        call(
                "PUT",
                "schedules/{name}",
                "schedules/late",
                "name: late\nminutesAfterClose: 5\njobs: [{kind: forecast, model: helios}]");
    }

    @AfterAll
    static void stop() {
        barcast.close();
        app.close();
    }

    /** Returns the status, once the answer has been checked against what the document says of it. */
    private static int call(String method, String route, String path, String body) {
        Response response =
                given().header("Authorization", "Bearer secret").body(body).request(method, url + "/api/v1/" + path);
        JsonNode said = OpenApiDocument.COMMITTED
                .path("paths")
                .path("/api/v1/" + route)
                .path(method.toLowerCase(Locale.ROOT))
                .at("/responses/" + response.statusCode());
        assertThat(said.isObject())
                .as("%s %s: %s", method, path, response.asString())
                .isTrue();
        JsonNode content = (said.has("$ref")
                        ? OpenApiDocument.COMMITTED.at(said.get("$ref").asText().substring(1))
                        : said)
                .path("content");
        if (response.contentType().contains("json")) {
            OpenApiDocument.assertKeepsTo(
                    content.path(response.contentType().replaceFirst(";.*", "")).get("schema"),
                    Json.read(response.asString(), JsonNode.class));
        }
        return response.statusCode();
    }

    private static Installation.Outcome remote(String... arguments) {
        return barcast.start(Map.of("BARCAST_URL", url, "BARCAST_TOKEN", "secret", "BARCAST_DB_URL", ""), "", arguments)
                .finish();
    }

    @Test
    void theCommittedDocumentIsTheServedOne() {
        assertThat(OpenApiDocument.parse(
                                new String(given().get(url + "/q/openapi").asByteArray(), UTF_8))
                        .equals(OpenApiDocument.COMMITTED))
                .as("docs/openapi.yaml is out of date; run .ci/refresh")
                .isTrue();
    }

    @Test
    void everyReadAnswersAsTheDocumentSaysForWhatExistsAndWhatDoesNot() {
        OpenApiDocument.COMMITTED
                .path("paths")
                .propertyStream()
                .filter(path -> path.getValue().has("get"))
                .map(path -> path.getKey().substring("/api/v1/".length()))
                .forEach(route -> {
                    String query = route.startsWith("features") ? "?preset=helios" : "";
                    String path = route.replace("{what}", "trades").replace("{file}", "trades");
                    String name = Map.of("universes", "growth", "calendars", "nyse", "strategies", "swing")
                            .getOrDefault(route.replaceFirst("/.*", ""), "late");
                    long id = route.endsWith("/trades") ? traded : route.startsWith("loads") ? 1 : backtest;
                    String found = path.replace("{id}", String.valueOf(id))
                            .replace("{symbol}", "A")
                            .replace("{model}", "helios")
                            .replace("{name}", name);
                    assertThat(call("GET", route, found + query, "")).as(found).isEqualTo(200);
                    if (route.contains("{") && !route.startsWith("actions")) {
                        assertThat(call(
                                        "GET",
                                        route,
                                        path.replace("{id}", "999").replaceAll("\\{\\w+}", "none") + query,
                                        ""))
                                .as(route)
                                .isEqualTo(404);
                    }
                });
    }

    @Test
    void conflictsAndBadInputAreAnsweredAsTheDocumentSays() {
        assertThat(call("POST", "jobs/{id}/retry", "jobs/1/retry", "")).isEqualTo(409);
        assertThat(call("POST", "jobs/{id}/cancel", "jobs/1/cancel", "")).isEqualTo(409);
        assertThat(call("POST", "models/{model}/rollback", "models/helios/rollback", ""))
                .isEqualTo(409);
        assertThat(call("DELETE", "universes/{name}", "universes/growth", "")).isEqualTo(409);
        assertThat(call("POST", "models/{model}/import", "models/junk/import", "not weights"))
                .isEqualTo(400);
        assertThat(call("GET", "backtests/{id}/trades", "backtests/" + backtest + "/trades?limit=1000000", ""))
                .isEqualTo(400);
        assertThat(call("POST", "jobs/upload", "jobs/upload", "text")).isEqualTo(415);
    }

    @Test
    void aDeletionIsUndoneThroughAServerAndOnlyOnce() {
        String bars = remote("bars", ODD_SYMBOL, "--adjusted").out();
        String id = remote("bars", ODD_SYMBOL, "--delete").err().replaceAll("(?s).*loads undo (\\d+).*", "$1");

        assertThat(remote("loads", "undo", id).out()).startsWith("Load " + id + " is undone");
        assertThat(remote("bars", ODD_SYMBOL, "--adjusted").out()).isEqualTo(bars);
        assertThat(call("POST", "loads/{id}/undo", "loads/" + id + "/undo", "")).isEqualTo(409);
    }

    @Test
    void aCommandPrintsTheSameThroughAServerAsOnTheDatabase() {
        Stream.of(
                        "bars",
                        "bars " + ODD_SYMBOL + " --adjusted",
                        "bars " + ODD_SYMBOL + " --actions",
                        "features A --preset helios",
                        "coverage A --json",
                        "loads",
                        "loads --symbol " + ODD_SYMBOL + " --json",
                        "loads show 2",
                        "calendars",
                        "calendars show 24x7",
                        "models show helios@1 --json",
                        "forecasts",
                        "forecasts helios --symbol a",
                        "forecasts helios --csv",
                        "strategies",
                        "strategies equity swing",
                        "backtests",
                        "backtests show " + backtest,
                        "backtests trades " + traded + " --limit 3")
                .map(line -> line.split(" ", -1))
                .forEach(arguments -> {
                    Installation.Running local = barcast.start(Map.of(), "", arguments);
                    Installation.Outcome served = remote(arguments);
                    assertThat(served.out().lines().count())
                            .as("%s: %s", List.of(arguments), served.err())
                            .isGreaterThan(1);
                    assertThat(served).isEqualTo(local.finish());
                });
        assertThat(remote("schedules", "show", "lat").err()).contains("did you mean 'late'?");
        assertThat(barcast.start(Map.of("BARCAST_URL", url, "BARCAST_TOKEN", "wrong"), "", "cancel", "1")
                        .finish()
                        .err())
                .contains("BARCAST_TOKEN: is not a token");
    }

    @Test
    void aCalendarIsAppliedReplacedAndDeletedThroughAServer() {
        assertThat(call("PUT", "calendars/{name}", "calendars/xetra", Markets.XETRA_YAML))
                .isEqualTo(200);
        assertThat(call("PUT", "calendars/{name}", "calendars/other", Markets.XETRA_YAML))
                .isEqualTo(400);
        assertThat(call("POST", "calendars", "calendars", Markets.XETRA_YAML.replace("xetra", "nyse")))
                .isEqualTo(409);
        CalendarService served = new RemoteMarket(new RemoteApi(URI.create(url), "secret")).calendars();
        assertThat(served.apply(Markets.specs(Markets.XETRA_YAML.replace("17:30", "20:00"))))
                .containsExactly(served.get("xetra"));
        served.delete("xetra");
        assertThat(call("DELETE", "calendars/{name}", "calendars/xetra", "")).isEqualTo(404);
    }

    @Test
    void aModelIsExportedImportedPromotedAndRolledBackThroughAServer() {
        assertThat(remote("models", "export", "helios", "model.safetensors").code())
                .isZero();
        assertThat(remote("models", "import", "copy", "model.safetensors").out())
                .contains("copy@1 is imported and promoted");
        assertThat(remote("models", "import", "copy", "model.safetensors").out())
                .contains("copy@2 is imported, and not promoted");
        assertThat(remote("models", "--offset", "1", "--limit", "1").out())
                .hasLineCount(2)
                .contains("copy@1");
        assertThat(remote("models", "promote", "copy@2").out()).contains("copy@2 is promoted");
        assertThat(remote("models", "rollback", "copy").out()).contains("copy@1 is promoted");

        String forecast = "kind: forecast\nasOf: latest\nlive: false\nmodel: ";
        assertThat(app.export(app.run(forecast + "copy"), Export.FORECASTS))
                .allSatisfy(row -> assertThat(row.put("model", "helios@1")).isEqualTo("copy@1"))
                .isEqualTo(app.export(app.run(forecast + "helios"), Export.FORECASTS));
    }

    @Test
    void aCancelledJobIsRetriedThroughAServer() {
        String id = String.valueOf(app.barcast
                .jobs()
                .cancel(app.submit("kind: forecast\nasOf: latest\nlive: false\nmodel: helios")
                        .id())
                .id());
        assertThat(remote("retry", id, "--json").json().path("state").asText()).isEqualTo("queued");
    }

    @Test
    void aLiveRecordHasGauges() {
        await().atMost(Duration.ofSeconds(40))
                .untilAsserted(() -> assertThat(given().get(url + "/q/metrics").asString())
                        .contains(
                                "barcast_model_drift{model=\"helios\"}",
                                "barcast_model_coverage_error{model=\"helios\"}"));
    }
}

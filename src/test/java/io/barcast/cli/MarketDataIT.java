package io.barcast.cli;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.barcast.testing.Installation;
import io.barcast.testing.TestDatabases;
import io.restassured.specification.RequestSpecification;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarketDataIT {
    private static final String BARS =
            "timestamp,symbol,open,high,low,close,volume\n2024-01-11,AB,100,110,90,100,5\n2024-01-12,AB,50,55,45,50,10\n";

    @TempDir
    Path folder;

    private Installation barcast;

    @BeforeEach
    void install() {
        barcast = new Installation(folder);
    }

    @AfterEach
    void close() {
        barcast.close();
    }

    @Test
    void aKillOrABrokenFileLeavesTheStoredBarsAsTheyWere() throws IOException {
        Map<String, String> database = TestDatabases.create();
        barcast.environment.putAll(database);
        Files.writeString(folder.resolve("ab.csv"), BARS);
        barcast.run("ingest", "ab.csv").json();
        String before = barcast.run("bars").out();

        String many =
                barcast.writeBars(IntStream.range(0, 40).mapToObj(i -> "S" + i).toArray(String[]::new));
        Jdbi jdbi = Jdbi.create(
                database.get("BARCAST_DB_URL"), database.get("BARCAST_DB_USER"), database.get("BARCAST_DB_PASSWORD"));
        // The load writes its bars, and then waits at the locked table, which is where it is killed.
        Files.writeString(folder.resolve(many).resolve("z.csv"), "date,symbol,split\n2024-01-12,AB,2\n");
        try (Handle blocker = jdbi.open()) {
            blocker.begin().execute("lock table barcast.corporate_action");
            Installation.Running load = barcast.start(Map.of(), "", "ingest", many);
            ProcessHandle worker = load.worker();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> blocker.select(
                                    "select exists (select from pg_locks where not granted and relation = 'barcast.corporate_action'::regclass)")
                            .mapTo(Boolean.class)
                            .one());
            load.process().destroyForcibly().onExit().join();
            worker.destroyForcibly();
            worker.onExit().join();
            blocker.rollback();
        }

        byte[] gzip = Files.readAllBytes(folder.resolve(many).resolve("S9.csv.gz"));
        Files.write(folder.resolve("cut.csv.gz"), Arrays.copyOf(gzip, gzip.length - 100));
        Files.write(folder.resolve("noise.csv"), Arrays.copyOfRange(gzip, 100, 9000));
        assertThat(barcast.run("ingest", many + "/S1.csv.gz", "cut.csv.gz").err())
                .contains("cut.csv.gz is a damaged or truncated");
        assertThat(barcast.run("ingest", "noise.csv").err()).contains("noise.csv is not UTF-8 text");
        Files.writeString(folder.resolve("CD.csv"), "date,open,high,low,close\n01/02/2024,1,2,1,2\n");
        assertThat(barcast.run("ingest", "CD.csv").err())
                .contains("say which comes first", "See the option --date-order");
        assertThat(barcast.run("bars").out()).isEqualTo(before);
        assertThat(jdbi.<Long, RuntimeException>withHandle(handle -> handle.select("select count(*) from barcast.bar")
                        .mapTo(Long.class)
                        .one()))
                .isEqualTo(2);
    }

    @Test
    void theInboxActionsAndUniversesWorkThroughBothDoors() throws IOException {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Files.writeString(inbox.resolve("ab.csv"), BARS);
        Files.writeString(inbox.resolve("splits.csv"), "date,symbol,split\n2024-01-12,AB,2\n");
        Files.copy(Path.of("src/test/resources/parquet/zstd.parquet"), inbox.resolve("ab.parquet"));
        barcast.environment.putAll(Map.of("BARCAST_INBOX", inbox.toString(), "BARCAST_TOKEN", "a-token-for-this-test"));
        String url = barcast.serve(Map.of()).url();
        Supplier<RequestSpecification> api =
                () -> given().baseUri(url).basePath("/api/v1").header("Authorization", "Bearer a-token-for-this-test");

        assertThat(barcast.run("ingest").json().at("/result/added").asInt()).isEqualTo(4);
        assertThat(barcast.run("bars", "AB", "--interval", "1d", "--adjusted").out())
                .contains("2024-01-11,AB,50,55,45,50,10");
        api.get().get("bars/AB?interval=1d&adjusted=true").then().body(containsString("2024-01-11,AB,50,"));
        api.get().get("actions/AB").then().body("kind", contains("split"));
        api.get()
                .body("{\"symbols\": [\"ab\", \"cd\"]}")
                .put("universes/mine")
                .then()
                .statusCode(200);
        api.get().body("{}").put("universes/mine").then().body(containsString("symbols"));
        assertThat(barcast.run("universes", "mine").out()).isEqualTo("AB\nCD\n");
        assertThat(barcast.run("coverage", "--universe", "mine").out()).contains("2024-01-11", "No bars: CD");
        api.get().get("coverage?interval=1d").then().body("series[0].bars", equalTo(2));
        api.get().delete("universes/mine").then().statusCode(204);
        api.get().delete("bars/AB?interval=5m").then().statusCode(204);
        api.get().get("bars").then().body("interval", contains("1d"));

        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), URI.create(url).getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream()
                    .write(String.join(
                                    "\r\n",
                                    "POST /api/v1/jobs/upload HTTP/1.1",
                                    "Host: localhost",
                                    "Authorization: Bearer a-token-for-this-test",
                                    "Content-Type: multipart/form-data; boundary=x",
                                    "Content-Length: 5000000000",
                                    "",
                                    "")
                            .getBytes(UTF_8));
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .contains("413");
        }
        api.get().get("bars/AB").then().body(equalTo(BARS));
    }
}

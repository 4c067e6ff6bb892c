package io.barcast.api;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.agroal.api.AgroalDataSource;
import io.barcast.db.Database;
import io.barcast.db.UnavailableException;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The server inside the test's own JVM, on an empty database. */
@QuarkusTest
@QuarkusTestResource(ServerSurroundings.class)
@ExtendWith(RootLocale.class)
class ServerTest {
    @Inject
    AgroalDataSource pool;

    @Inject
    Database database;

    private static RequestSpecification api() {
        return given().header("Authorization", "Bearer operator");
    }

    private static ValidatableResponse submit(String spec) {
        return api().contentType("application/json")
                .body(spec)
                .post("/api/v1/jobs")
                .then();
    }

    @Test
    void badRequestsGetProblemsThatNameTheField() {
        Map.of(
                        submit("{\"kind\": \"train\", \"preset\": \"helios\", \"overrides\": {\"steps\": 1}}"),
                                "overrides.steps",
                        submit("{\"kind\": \"train\", \"preset\": \"helios\", \"seed\": \"one\"}"), "seed",
                        submit(
                                        "{\"kind\": \"backtest\", \"model\": \"m\", \"from\": \"2025-02-01\", \"to\": \"2025-01-01\"}"),
                                "from",
                        submit("{\"kind\": \"forecast\", \"model\": \"nobody\"}"), "model",
                        submit("{\"kind\": \"train\", \"preset\": \"nova\", \"symbols\": [\"NONE\"]}"), "symbols",
                        api().get("/api/v1/jobs?limit=many").then(), "limit")
                .forEach((response, field) -> response.statusCode(400)
                        .contentType("application/problem+json")
                        .body("field", equalTo(field)));
        submit("{").statusCode(400).body("detail", containsString("not valid JSON"));
        submit("").statusCode(400);
        Stream.of("/api/v1/jobs/999", "/api/v1/jobs/x", "/api/v1/nothing")
                .forEach(path -> api().get(path).then().statusCode(404).contentType("application/problem+json"));
    }

    @Test
    void theDocumentNamesChoicesAsSpecsDo() {
        given().get("/q/openapi?format=json")
                .then()
                .body("components.schemas.Fills.enum", contains("stop-first", "target-first", "paper"));
    }

    @Test
    void theOnlyProbeIsTheDatabasesAndCountsTowardReadiness() {
        given().get("/q/health/ready")
                .then()
                .statusCode(200)
                .body("checks.name", contains("database"))
                .body("checks.status", contains("UP"));
        given().get("/q/health/live").then().statusCode(200).body("checks.size()", equalTo(0));
    }

    @Test
    void theServersPoolIsQuarkussAndKeepsTheRulesOfACommands() {
        var rules = pool.getConfiguration().connectionPoolConfiguration();
        assertThat(rules.maxSize()).isEqualTo(16);
        assertThat(rules.acquisitionTimeout()).hasSeconds(10);
        assertThat(rules.idleValidationTimeout()).hasMillis(500);
        assertThat(Stream.of("search_path", "idle_in_transaction_session_timeout", "application_name")
                        .map(name -> database.jdbi()
                                .withHandle(handle -> handle.select("show " + name)
                                        .mapTo(String.class)
                                        .one())))
                .containsExactly("barcast", "5min", "barcast");
    }

    @Test
    void brokenConnectionsLeaveThePool() {
        assertThatThrownBy(
                        () -> database.jdbi()
                                .useHandle(
                                        handle -> handle.execute(
                                                "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'barcast' order by pid = pg_backend_pid()")))
                .matches(failure -> UnavailableException.behind(failure).isPresent());

        // Each broken connection may fail one request, and there are at most 16.
        assertThat(Stream.generate(() -> api().get("/api/v1/jobs").statusCode())
                        .limit(20)
                        .toList())
                .isSubsetOf(200, 503)
                .endsWith(200, 200, 200);
        // The other tests must not meet one that is still trusted.
        pool.flush(AgroalDataSource.FlushMode.INVALID);
    }
}

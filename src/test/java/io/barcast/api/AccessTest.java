package io.barcast.api;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jwt.PlainJWT;
import io.barcast.support.Json;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@QuarkusTestResource(ServerSurroundings.class)
@ExtendWith(RootLocale.class)
class AccessTest {
    /** Set by {@link ServerSurroundings}. */
    OidcProvider provider;

    private static int status(String token, String method, String path) {
        return given().headers(token == null ? Map.of() : Map.of("Authorization", "Bearer " + token))
                .request(method, path)
                .statusCode();
    }

    @Test
    void everyRouteRefusesAMissingOrWrongTokenAndEveryWriteAViewer() throws JOSEException {
        JsonNode paths = Json.read(given().get("/q/openapi?format=json").asString(), JsonNode.class)
                .path("paths");
        List<String> viewers = List.of("viewer", provider.sign(provider.claims("barcast-viewer")));
        List<String> operators = List.of("operator", provider.sign(provider.claims("barcast-operator")));

        assertThat(paths.size()).isGreaterThan(12);
        for (Map.Entry<String, JsonNode> route : paths.properties()) {
            String path = route.getKey().replaceAll("\\{\\w+}", "1");
            route.getValue()
                    .propertyStream()
                    .map(operation -> operation.getKey().toUpperCase(Locale.ROOT))
                    .forEach(method -> {
                        assertThat(Arrays.asList(null, "", "operato"))
                                .as(path)
                                .allMatch(token -> status(token, method, path) == 401);
                        assertThat(viewers)
                                .as(path)
                                .allMatch(token -> (status(token, method, path) == 403) == !method.equals("GET"));
                        assertThat(operators)
                                .as(path)
                                .map(token -> status(token, method, path))
                                .doesNotContain(401, 403, 500);
                    });
        }
    }

    @Test
    void aTokenMustBeSignedByTheProviderForBarcastAndStillValid() throws IOException, JOSEException {
        String role = "barcast-operator";
        try (var other = new OidcProvider()) {
            assertThat(List.of(
                            other.sign(provider.claims(role)),
                            new PlainJWT(provider.claims(role).build()).serialize(),
                            provider.sign(provider.claims(role).audience("another")),
                            provider.sign(provider.claims(role).issuer(other.issuer())),
                            provider.sign(provider.claims(role)
                                    .expirationTime(Date.from(Instant.now().minusSeconds(600))))))
                    .map(token -> status(token, "GET", "/api/v1/jobs"))
                    .containsOnly(401);
        }
        assertThat(status(provider.sign(provider.claims("staff")), "GET", "/api/v1/jobs"))
                .isEqualTo(403);
    }
}

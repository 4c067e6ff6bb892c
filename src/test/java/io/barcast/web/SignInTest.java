package io.barcast.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jwt.JWTClaimsSet;
import io.barcast.api.OidcProvider;
import io.barcast.queue.JobState;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignInTest {
    private static final Map<String, String> TOKENS =
            Map.of("BARCAST_TOKEN", "operator", "BARCAST_VIEWER_TOKEN", "viewer");

    private static TestApp app;
    private static OidcProvider provider;
    private static DashboardServer server;

    @BeforeAll
    static void serve() throws IOException, JOSEException {
        app = new TestApp();
        provider = new OidcProvider();
        Map<String, String> settings = new HashMap<>(TOKENS);
        settings.putAll(Map.of(
                "BARCAST_OIDC_ISSUER",
                provider.issuer(),
                "BARCAST_OIDC_CLIENT_ID",
                "dashboard",
                "BARCAST_OIDC_CLIENT_SECRET",
                "secret"));
        server = new DashboardServer(app.barcast, settings);
    }

    @AfterAll
    static void stop() {
        server.close();
        provider.close();
        app.close();
    }

    private final Visitor visitor = new Visitor(server.url);

    private static long queuedJob() {
        return app.submit("kind: ingest", Samples.file(Samples.daily(1, 2, 1, 2, 2, 3, 1, 2)))
                .id();
    }

    private HttpResponse<String> throughProvider(String accessRole, UnaryOperator<JWTClaimsSet.Builder> idToken) {
        provider.accessRole = accessRole;
        provider.idToken = idToken;
        return visitor.get("/sign-in/provider?next=/data");
    }

    @Test
    void everyRouteButTheSignInNeedsASessionAndEveryPostAnOperator() {
        Visitor viewer = new Visitor(server.url).signIn("viewer");

        assertThat(server.paths("GET"))
                .hasSizeGreaterThan(15)
                .filteredOn(path -> !path.matches("/(assets|sign-in).*"))
                .allSatisfy(
                        path -> assertThat(visitor.get(path).uri().getPath()).isEqualTo("/sign-in"));
        assertThat(server.paths("POST"))
                .hasSizeGreaterThan(8)
                .filteredOn(path -> !path.startsWith("/sign-"))
                .allSatisfy(path -> {
                    assertThat(visitor.send(path).body()).contains("You are signed out");
                    assertThat(viewer.submit(path).body()).contains("That takes the operator role");
                });
    }

    @Test
    void aViewerIsOfferedNothingThatChangesAnything() {
        long job = queuedJob();
        visitor.signIn("viewer");

        assertThat(Stream.of("/", "/jobs", "/jobs/" + job, "/data").map(visitor::read))
                .allSatisfy(page -> assertThat(page).doesNotContain("/cancel", "/jobs/new", "/data/upload"));
    }

    @Test
    void aPostFromAnotherSiteOrWithoutThisSessionsFormTokenChangesNothing() {
        long job = queuedJob();
        String cancel = "/jobs/" + job + "/cancel";
        String token = visitor.signIn("operator").formToken();

        assertThat(visitor.send(cancel).statusCode()).isEqualTo(403);
        assertThat(visitor.send(
                                cancel,
                                "csrf",
                                new Visitor(server.url).signIn("operator").formToken())
                        .statusCode())
                .isEqualTo(403);
        for (Map<String, String> foreign : List.of(
                Map.of("Origin", "http://127.0.0.1:1"),
                Map.of("Origin", "null"),
                Map.of("Sec-Fetch-Site", "cross-site"),
                Map.of("Sec-Fetch-Site", "same-site"))) {
            visitor.headers.putAll(foreign);
            assertThat(visitor.send(cancel, "csrf", token).body()).contains("came from another site");
            assertThat(visitor.send("/sign-in", "token", "viewer").statusCode()).isEqualTo(403);
            visitor.headers.clear();
        }
        assertThat(app.barcast.jobs().get(job).state()).isEqualTo(JobState.QUEUED);

        visitor.headers.put("Origin", server.url);
        visitor.send(cancel, "csrf", token);
        assertThat(app.barcast.jobs().get(job).state()).isEqualTo(JobState.CANCELLED);
    }

    @Test
    void theCookieIsHiddenFromScriptsAndSecureBehindHttps() {
        assertThat(visitor.send("/sign-in", "token", "operato").body()).contains("not this server&#39;s token");
        assertThat(visitor.cookies.getCookieStore().getCookies()).isEmpty();

        visitor.headers.put("X-Forwarded-Proto", "https");
        HttpResponse<String> answer = visitor.send("/sign-in", "token", " operator\n");
        while (answer.previousResponse().isPresent()) {
            answer = answer.previousResponse().get();
        }

        assertThat(answer.headers().firstValue("Set-Cookie").orElseThrow())
                .containsIgnoringCase("HttpOnly")
                .contains("SameSite=Lax", "Secure")
                .doesNotContain("operator");
        assertThat(answer.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void aSessionHoldsOnEveryReplicaUntilItsTokenChangesItExpiresOrItIsClosed() {
        visitor.signIn("operator");
        try (var replica = new DashboardServer(app.barcast, TOKENS);
                var rekeyed = new DashboardServer(
                        app.barcast, Map.of("BARCAST_TOKEN", "new", "BARCAST_VIEWER_TOKEN", "operator"))) {
            visitor.url = rekeyed.url;
            assertThat(visitor.get("/").uri().getPath()).isEqualTo("/sign-in");

            visitor.url = replica.url;
            var copy = new Visitor(server.url);
            copy.headers.put(
                    "Cookie",
                    visitor.cookies.getCookieStore().getCookies().get(0).toString());
            copy.read("/");
            visitor.submit("/sign-out");
            assertThat(copy.get("/").uri().getPath()).isEqualTo("/sign-in");

            visitor.signIn("operator");
            app.jdbi.useHandle(handle -> handle.execute("update web_session set expires_at = now()"));
            assertThat(visitor.get("/").uri().getPath()).isEqualTo("/sign-in");
        }
    }

    @ParameterizedTest
    @CsvSource({"/jobs?state=failed,/jobs?state=failed", "//127.0.0.1:1,/", "/\\127.0.0.1:1,/", "http://127.0.0.1:1,/"})
    void signingInLeadsBackToThePageThatWasAskedForOnThisServerAlone(String next, String reached) {
        assertThat(visitor.send("/sign-in", "token", "viewer", "next", next).uri())
                .hasToString(server.url + reached);
    }

    @Test
    void theProviderSignsPeopleInWithTheRoleOfEitherToken() {
        HttpResponse<String> operator = throughProvider(
                "staff",
                claims -> claims.claim("groups", List.of("barcast-operator")).claim("name", "<b>A name</b>"));
        assertThat(operator.uri().getPath()).isEqualTo("/data");
        assertThat(operator.body()).contains("&lt;b&gt;A name", "/data/upload");

        assertThat(throughProvider("barcast-viewer", claims -> claims).body())
                .contains("user-1", "Sign out")
                .doesNotContain("/data/upload");
    }

    @Test
    void aSignInWithNoRoleOrAnIdTokenForAnotherFails() {
        assertThat(throughProvider("staff", claims -> claims).body()).contains("You have no role");
        assertThat(Stream.<UnaryOperator<JWTClaimsSet.Builder>>of(
                        claims -> claims.claim("nonce", "another"),
                        claims -> claims.audience("another"),
                        claims -> claims.claim("azp", "another"),
                        claims -> claims.issuer("http://127.0.0.1:1"),
                        claims -> claims.expirationTime(Date.from(Instant.now().minusSeconds(600)))))
                .allSatisfy(change -> assertThat(
                                throughProvider("barcast-operator", change).body())
                        .contains("ID token is not valid"));
        assertThat(visitor.get("/").uri().getPath()).isEqualTo("/sign-in");
    }

    @Test
    void aCallbackThatThisBrowserDidNotBeginFails() {
        URI callback = throughProvider("barcast-operator", claims -> claims)
                .previousResponse()
                .orElseThrow()
                .uri();

        assertThat(new Visitor(server.url)
                        .get(callback.getPath() + "?" + callback.getQuery())
                        .body())
                .contains("not begun in this browser");
    }
}

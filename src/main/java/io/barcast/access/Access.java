package io.barcast.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.db.Home;
import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import java.net.URI;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who may call the API: the holders of these tokens, and of those that an OpenID Connect provider signs. */
public record Access(
        @Nullable String operatorToken,
        @Nullable String viewerToken,
        @Nullable Oidc oidc) {

    private static final String TOKEN_FILE = "token";

    /** {@code rolesClaim} is the dotted path of the claim that lists {@code barcast-operator} or {@code barcast-viewer}. */
    public record Oidc(
            URI issuer,
            String audience,
            String rolesClaim,
            @Nullable Client client) {}

    /** How the provider knows the dashboard, which browsers reach at {@code publicUrl}. */
    public record Client(String id, @Nullable String secret, String scopes, URI publicUrl) {
        static Optional<Client> from(Environment environment) {
            return environment
                    .text("BARCAST_OIDC_CLIENT_ID")
                    .map(id -> new Client(
                            id,
                            environment.text("BARCAST_OIDC_CLIENT_SECRET").orElse(null),
                            environment.text("BARCAST_OIDC_SCOPES").orElse("openid profile"),
                            environment
                                    .url("BARCAST_PUBLIC_URL")
                                    .orElseThrow(() -> new InvalidInputException(
                                            "BARCAST_PUBLIC_URL", "is required with BARCAST_OIDC_CLIENT_ID"))));
        }

        @Override
        public String toString() {
            return id;
        }
    }

    public static Access from(Environment environment, Home home) {
        Oidc oidc = environment
                .url("BARCAST_OIDC_ISSUER")
                .map(issuer -> new Oidc(
                        issuer,
                        environment.text("BARCAST_OIDC_AUDIENCE").orElse("barcast"),
                        environment.text("BARCAST_OIDC_ROLES_CLAIM").orElse("groups"),
                        Client.from(environment).orElse(null)))
                .orElse(null);
        InvalidInputException.require(
                oidc != null || Client.from(environment).isEmpty(),
                "BARCAST_OIDC_ISSUER",
                "is required with BARCAST_OIDC_CLIENT_ID");
        String operator = oidc != null
                ? environment.text("BARCAST_TOKEN").orElse(null)
                : environment.requiredInKubernetes("BARCAST_TOKEN").orElseGet(() -> home.secret(TOKEN_FILE));
        String viewer = environment.text("BARCAST_VIEWER_TOKEN").orElse(null);
        InvalidInputException.require(!"".equals(operator), "BARCAST_HOME", "its token file is empty; delete it");
        InvalidInputException.require(
                viewer == null || !viewer.equals(operator), "BARCAST_VIEWER_TOKEN", "must differ from BARCAST_TOKEN");
        return new Access(operator, viewer, oidc);
    }

    /** Where the operator's token is kept, unless the environment gives access. */
    public static Optional<Path> tokenFile(Environment environment, Home home) {
        return environment.text("BARCAST_TOKEN").isPresent()
                        || environment.text("BARCAST_OIDC_ISSUER").isPresent()
                ? Optional.empty()
                : Optional.of(home.resolve(TOKEN_FILE));
    }

    /** Empty unless it is the operator's or the viewer's token. */
    public Optional<Role> roleOf(String token) {
        if (matches(token, operatorToken)) {
            return Optional.of(Role.OPERATOR);
        }
        return matches(token, viewerToken) ? Optional.of(Role.VIEWER) : Optional.empty();
    }

    /** Takes the same time however much of a guess is right. */
    static boolean matches(@Nullable String guess, @Nullable String secret) {
        return guess != null && secret != null && MessageDigest.isEqual(guess.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "Access";
    }
}

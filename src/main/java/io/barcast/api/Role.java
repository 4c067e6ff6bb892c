package io.barcast.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.app.Access;
import java.security.MessageDigest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a caller may do. */
public enum Role {
    /** Is who they say, but has neither of Barcast's roles. */
    NONE,
    VIEWER,
    OPERATOR;

    /** Empty unless it is the operator's or the viewer's token. */
    public static Optional<Role> ofToken(String token, Access access) {
        if (matches(token, access.operatorToken())) {
            return Optional.of(OPERATOR);
        }
        return matches(token, access.viewerToken()) ? Optional.of(VIEWER) : Optional.empty();
    }

    /** Takes the same time however much of a guess is right. */
    private static boolean matches(String token, @Nullable String secret) {
        return secret != null && MessageDigest.isEqual(token.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    boolean allows(String method) {
        return this == OPERATOR || (this == VIEWER && (method.equals("GET") || method.equals("HEAD")));
    }
}

package io.barcast.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.api.Role;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** A signed-in browser. Its forms carry {@code formToken}, which another site cannot read. */
record SignedIn(String name, Role role, String formToken) {
    boolean issued(@Nullable String token) {
        return token != null && MessageDigest.isEqual(token.getBytes(UTF_8), formToken.getBytes(UTF_8));
    }
}

package io.barcast.access;

import org.jspecify.annotations.Nullable;

/** A signed-in browser. Its forms carry {@code formToken}, which another site cannot read. */
public record SignedIn(String name, Role role, String formToken) {
    public boolean issued(@Nullable String token) {
        return Access.matches(token, formToken);
    }
}

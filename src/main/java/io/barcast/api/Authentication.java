package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.access.Access;
import io.barcast.access.OidcTokens;
import io.barcast.access.Role;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jspecify.annotations.Nullable;

/** Refuses a request without the right token, before its route is looked up or its body is read. */
public class Authentication {
    private static final String SCHEME = "Bearer ";

    private final Access access;
    private final @Nullable OidcTokens oidc;

    Authentication(Access access) {
        this.access = access;
        this.oidc = access.oidc() == null
                ? null
                : new OidcTokens(access.oidc(), access.oidc().audience());
    }

    /** An item of null lets the request through. */
    @ServerRequestFilter(preMatching = true)
    public Uni<Response> check(ContainerRequestContext request) {
        String header = requireNonNullElse(request.getHeaderString(HttpHeaders.AUTHORIZATION), "");
        String token = header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? header.substring(SCHEME.length()).strip()
                : "";
        String method = request.getMethod();
        Optional<Role> role = access.roleOf(token);
        OidcTokens provider = oidc;
        if (role.isPresent() || provider == null || token.isEmpty()) {
            return Uni.createFrom().optional(refusal(role, method));
        }
        return Uni.createFrom()
                .optional(() -> refusal(provider.roleOf(token), method))
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
    }

    private static Optional<Response> refusal(Optional<Role> role, String method) {
        if (role.isEmpty()) {
            return Optional.of(Problem.answer(401, "send the header 'Authorization: Bearer' with a valid token", null)
                    .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer")
                    .build());
        }
        return role.get().allows(method)
                ? Optional.empty()
                : Optional.of(Problem.answer(403, "reading takes the viewer role, and writing the operator role", null)
                        .build());
    }
}

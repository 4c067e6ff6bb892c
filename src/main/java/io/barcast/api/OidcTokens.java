package io.barcast.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import io.barcast.app.Access;
import io.barcast.db.UnavailableException;
import io.barcast.support.Json;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the signed access tokens of one OpenID Connect provider. Calls may wait for the provider. */
final class OidcTokens {
    private static final int TIMEOUT_MILLIS = 5000;

    private final Access.Oidc provider;
    private final DefaultResourceRetriever http = new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, 1 << 20);
    private @Nullable DefaultJWTProcessor<SecurityContext> processor;

    OidcTokens(Access.Oidc provider) {
        this.provider = provider;
    }

    /** Empty unless the provider signed this token for Barcast, and it has not expired. */
    Optional<Role> roleOf(String token) {
        JsonNode roles;
        try {
            roles = Json.MAPPER.valueToTree(processor().process(token, null).getClaims());
        } catch (ParseException | BadJOSEException | RateLimitReachedException e) {
            return Optional.empty();
        } catch (IOException | JOSEException e) {
            throw new UnavailableException("the OpenID Connect provider cannot be reached", e);
        }
        // A claim's own name may be a URL, with dots in it.
        JsonNode claim = roles.has(provider.rolesClaim())
                ? roles.get(provider.rolesClaim())
                : roles.at("/" + provider.rolesClaim().replace('.', '/'));
        List<String> names = claim.isArray()
                ? claim.valueStream().map(JsonNode::asText).toList()
                : List.of(claim.asText().split(" ", -1));
        return Optional.of(
                names.contains("barcast-operator")
                        ? Role.OPERATOR
                        : names.contains("barcast-viewer") ? Role.VIEWER : Role.NONE);
    }

    /** Made on first use, so that the server starts while the provider is away. */
    private synchronized DefaultJWTProcessor<SecurityContext> processor() throws IOException {
        if (processor == null) {
            String issuer = provider.issuer().toString();
            URI discovery = URI.create(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration");
            URI keys = URI.create(Json.MAPPER
                    .readTree(http.retrieveResource(discovery.toURL()).getContent())
                    .path("jwks_uri")
                    .asText());
            var made = new DefaultJWTProcessor<SecurityContext>();
            made.setJWSTypeVerifier(
                    new DefaultJOSEObjectTypeVerifier<>(JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), null));
            made.setJWSKeySelector(new JWSVerificationKeySelector<>(
                    JWSAlgorithm.Family.SIGNATURE,
                    JWKSourceBuilder.<SecurityContext>create(keys.toURL(), http)
                            .outageTolerant(true)
                            .build()));
            made.setJWTClaimsSetVerifier(new DefaultJWTClaimsVerifier<>(
                    provider.audience(),
                    new JWTClaimsSet.Builder().issuer(issuer).build(),
                    Set.of("exp")));
            processor = made;
        }
        return processor;
    }
}

package io.barcast.access;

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
import io.barcast.db.UnavailableException;
import io.barcast.support.Json;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the tokens for one audience of one OpenID Connect provider. Calls may wait for the provider. */
public final class OidcTokens {
    private static final int TIMEOUT_MILLIS = 5000;

    private final Access.Oidc provider;
    private final String audience;
    private final DefaultResourceRetriever http = new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, 1 << 20);
    private @Nullable DefaultJWTProcessor<SecurityContext> processor;

    public OidcTokens(Access.Oidc provider, String audience) {
        this.provider = provider;
        this.audience = audience;
    }

    public Optional<Role> roleOf(String token) {
        return claimsOf(token).map(this::roleIn);
    }

    /** Empty unless the provider signed this token for this audience, and it has not expired. */
    public Optional<JsonNode> claimsOf(String token) {
        try {
            return Optional.of(
                    Json.MAPPER.valueToTree(processor().process(token, null).getClaims()));
        } catch (ParseException | BadJOSEException | RateLimitReachedException e) {
            return Optional.empty();
        } catch (IOException | JOSEException e) {
            throw new UnavailableException("the OpenID Connect provider cannot be reached", e);
        }
    }

    public Role roleIn(JsonNode claims) {
        // A claim's own name may be a URL, with dots in it.
        JsonNode claim = claims.has(provider.rolesClaim())
                ? claims.get(provider.rolesClaim())
                : claims.at("/" + provider.rolesClaim().replace('.', '/'));
        List<String> names = claim.isArray()
                ? claim.valueStream().map(JsonNode::asText).toList()
                : List.of(claim.asText().split(" ", -1));
        return names.contains("barcast-operator")
                ? Role.OPERATOR
                : names.contains("barcast-viewer") ? Role.VIEWER : Role.NONE;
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
                    audience, new JWTClaimsSet.Builder().issuer(issuer).build(), Set.of("exp")));
            processor = made;
        }
        return processor;
    }
}

package io.barcast.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import io.barcast.access.Access;
import io.barcast.access.OidcTokens;
import io.barcast.access.Role;
import io.barcast.access.Sessions;
import io.barcast.db.UnavailableException;
import io.barcast.support.Text;
import java.io.IOException;
import java.net.URI;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The authorization code flow, with PKCE. Calls may wait for the provider. */
final class OidcClient {
    static final String CALLBACK = "/sign-in/callback";
    private static final int TIMEOUT_MILLIS = 5000;

    /** A sign-in that has begun. The browser keeps it in a cookie, so any replica can finish it. */
    record Pending(String state, String nonce, String verifier, String next) {
        private static final Pattern ENCODED =
                Pattern.compile("([\\w-]{43})\\.([\\w-]{43})\\.([\\w-]{43})\\.(\\p{XDigit}+)");

        static Pending fresh(String next) {
            return new Pending(new State().getValue(), new Nonce().getValue(), new CodeVerifier().getValue(), next);
        }

        static Optional<Pending> decode(String cookie) {
            return Optional.of(ENCODED.matcher(cookie))
                    .filter(parts -> parts.matches() && parts.group(4).length() % 2 == 0)
                    .map(parts -> new Pending(
                            parts.group(1),
                            parts.group(2),
                            parts.group(3),
                            new String(HexFormat.of().parseHex(parts.group(4)), UTF_8)));
        }

        String encode() {
            return String.join(".", state, nonce, verifier, HexFormat.of().formatHex(next.getBytes(UTF_8)));
        }
    }

    /** Someone whom the provider has vouched for. */
    record Person(String name, Sessions.Grant grant) {}

    private final Access.Oidc provider;
    private final Access.Client client;
    private final OidcTokens idTokens;
    private final OidcTokens accessTokens;
    private @Nullable OIDCProviderMetadata metadata;

    OidcClient(Access.Oidc provider) {
        this.provider = provider;
        client = requireNonNull(provider.client());
        idTokens = new OidcTokens(provider, client.id());
        accessTokens = new OidcTokens(provider, provider.audience());
    }

    static Refusal failed(String why) {
        return new Refusal(403, "The sign-in failed", why);
    }

    String host() {
        return provider.issuer().getAuthority();
    }

    URI callback() {
        return client.publicUrl().resolve(CALLBACK);
    }

    URI signInAddress(Pending pending) {
        return new AuthenticationRequest.Builder(
                        ResponseType.CODE,
                        Scope.parse("openid " + client.scopes()),
                        new ClientID(client.id()),
                        callback())
                .endpointURI(metadata().getAuthorizationEndpointURI())
                .state(new State(pending.state()))
                .nonce(new Nonce(pending.nonce()))
                .codeChallenge(new CodeVerifier(pending.verifier()), CodeChallengeMethod.S256)
                .build()
                .toURI();
    }

    /** Some providers put roles in the ID token, and others only in the access token. */
    Person finish(Pending pending, String code) {
        OIDCTokens tokens = redeem(new AuthorizationCodeGrant(
                new AuthorizationCode(code), callback(), new CodeVerifier(pending.verifier())));
        JsonNode claims = Optional.ofNullable(tokens.getIDTokenString())
                .flatMap(idTokens::claimsOf)
                .filter(found -> found.path("nonce").asText().equals(pending.nonce())
                        && found.path("azp").asText(client.id()).equals(client.id())
                        && found.hasNonNull("sub"))
                .orElseThrow(() -> failed("The provider's ID token is not valid for this sign-in."));
        String name = Stream.of("name", "preferred_username", "email", "sub")
                .map(claim -> claims.path(claim).asText(""))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("Signed in");
        Role role = idTokens.roleIn(claims);
        if (role == Role.NONE) {
            role = accessTokens.roleOf(tokens.getAccessToken().getValue()).orElse(Role.NONE);
        }
        if (role == Role.NONE) {
            throw new Refusal(
                    403,
                    "You have no role in Barcast",
                    "The claim " + Text.quote(provider.rolesClaim()) + " of " + name
                            + " lists neither barcast-operator nor barcast-viewer.");
        }
        return new Person(name, new Sessions.Grant(role, provider.issuer().toString()));
    }

    private OIDCTokens redeem(AuthorizationCodeGrant grant) {
        URI endpoint = metadata().getTokenEndpointURI();
        var id = new ClientID(client.id());
        String secret = client.secret();
        List<ClientAuthenticationMethod> methods = metadata().getTokenEndpointAuthMethods();
        boolean basic = methods == null || methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_BASIC);
        TokenRequest.Builder builder = secret == null
                ? new TokenRequest.Builder(endpoint, id, grant)
                : new TokenRequest.Builder(
                        endpoint,
                        basic
                                ? new ClientSecretBasic(id, new Secret(secret))
                                : new ClientSecretPost(id, new Secret(secret)),
                        grant);
        HTTPRequest request = builder.build().toHTTPRequest();
        request.setConnectTimeout(TIMEOUT_MILLIS);
        request.setReadTimeout(TIMEOUT_MILLIS);
        try {
            TokenResponse response = OIDCTokenResponseParser.parse(request.send());
            if (response instanceof OIDCTokenResponse granted) {
                return granted.getOIDCTokens();
            }
            throw failed("The provider answered "
                    + Text.quote(String.valueOf(
                            response.toErrorResponse().getErrorObject().getCode())) + ".");
        } catch (ParseException e) {
            throw failed("The provider's answer cannot be read: " + e.getMessage());
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    /** Read on first use, so that the server starts while the provider is away. */
    private synchronized OIDCProviderMetadata metadata() {
        if (metadata == null) {
            try {
                metadata = OIDCProviderMetadata.resolve(new Issuer(provider.issuer()), TIMEOUT_MILLIS, TIMEOUT_MILLIS);
            } catch (GeneralException e) {
                throw new Refusal(
                        502,
                        "The provider's description cannot be used",
                        "Check BARCAST_OIDC_ISSUER. " + e.getMessage());
            } catch (IOException e) {
                throw unreachable(e);
            }
        }
        return metadata;
    }

    private static UnavailableException unreachable(IOException cause) {
        return new UnavailableException("the OpenID Connect provider cannot be reached", cause);
    }
}

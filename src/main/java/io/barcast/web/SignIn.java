package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.access.Access;
import io.barcast.access.Role;
import io.barcast.access.Sessions;
import io.barcast.report.Addresses;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Tone;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Signing in with one of the API's tokens or through the OpenID Connect provider, and signing out. */
final class SignIn {
    private static final String PENDING_COOKIE = "barcast_sign_in";
    private static final Duration PENDING_LIFE = Duration.ofMinutes(10);

    /** A path on this server. Browsers take two slashes, or a backslash, for the start of another host's name. */
    private static final Pattern LOCAL = Pattern.compile("/(?!/)[!-~&&[^\\\\]]{0,1000}");

    private final Access access;
    private final Sessions sessions;
    private final Optional<OidcClient> provider;

    SignIn(Access access, Sessions sessions) {
        this.access = access;
        this.sessions = sessions;
        provider = Optional.ofNullable(access.oidc())
                .filter(oidc -> oidc.client() != null)
                .map(OidcClient::new);
    }

    void show(Visit visit) {
        visit.show(200, page(local(visit.query("next")), null));
    }

    void withToken(Visit visit) {
        String token = requireNonNullElse(visit.field("token"), "");
        String next = local(visit.field("next"));
        access.roleOf(token)
                .ifPresentOrElse(
                        role -> enter(
                                visit,
                                new Sessions.Grant(role, token),
                                role == Role.OPERATOR ? "Operator" : "Viewer",
                                next),
                        () -> visit.show(
                                403, page(next, new Callout(Tone.BAD, "That is not this server's token", ""))));
    }

    void toProvider(Visit visit) {
        var pending = OidcClient.Pending.fresh(local(visit.query("next")));
        URI address = provider().signInAddress(pending);
        visit.setCookie(PENDING_COOKIE, pending.encode(), PENDING_LIFE, isSecure(visit));
        visit.redirect(address.toString());
    }

    void fromProvider(Visit visit) {
        Optional<OidcClient.Pending> pending = visit.cookie(PENDING_COOKIE).flatMap(OidcClient.Pending::decode);
        String next = local(pending.map(OidcClient.Pending::next).orElse(null));
        visit.setCookie(PENDING_COOKIE, "", Duration.ZERO, isSecure(visit));
        try {
            OidcClient.Person person = provider()
                    .finish(
                            pending.filter(begun -> begun.state().equals(visit.query("state")))
                                    .orElseThrow(() -> OidcClient.failed(
                                            "It was not begun in this browser, or took over ten minutes. Try again.")),
                            Optional.ofNullable(visit.query("code"))
                                    .orElseThrow(() -> OidcClient.failed("The provider answered "
                                            + Text.quote(requireNonNullElse(visit.query("error"), "")) + ".")));
            enter(visit, person.grant(), person.name(), next);
        } catch (Refusal refusal) {
            visit.show(refusal.status(), page(next, refusal.callout()));
        }
    }

    void leave(Visit visit) {
        visit.cookie(Sessions.COOKIE).ifPresent(sessions::close);
        visit.setCookie(Sessions.COOKIE, "", Duration.ZERO, isSecure(visit));
        visit.redirect("/sign-in");
    }

    private void enter(Visit visit, Sessions.Grant grant, String name, String next) {
        visit.cookie(Sessions.COOKIE).ifPresent(sessions::close);
        visit.setCookie(Sessions.COOKIE, sessions.open(grant, name), Sessions.LIFE, isSecure(visit));
        visit.redirect(next);
    }

    private Page page(String next, @Nullable Callout trouble) {
        List<Block> blocks = new ArrayList<>(Stream.ofNullable(trouble).toList());
        if (provider.isPresent()) {
            blocks.add(Card.of(
                    "With your account",
                    Links.buttons(
                            "Provider",
                            List.of(Link.to(
                                    "Continue to " + provider().host(),
                                    Addresses.with("/sign-in/provider", "next", next))))));
        }
        if (access.operatorToken() != null || access.viewerToken() != null) {
            Field token = Field.of(Field.Type.PASSWORD, "token", "Token")
                    .needed()
                    .explained(
                            "BARCAST_TOKEN, or else the text of the file ~/.barcast/token (in BARCAST_HOME, if that is set). The viewer token lets you look, but change nothing.");
            blocks.add(Card.of(
                    "With a token",
                    new Form(
                            "/sign-in",
                            Form.Method.POST,
                            List.of(token, Field.hidden("next", next)),
                            List.of(),
                            List.of(Link.toForm("Sign in", "/sign-in")))));
        } else if (provider.isEmpty()) {
            blocks.add(new Callout(
                    Tone.WARNING,
                    "No way to sign in is set up",
                    "Set BARCAST_OIDC_CLIENT_ID and BARCAST_PUBLIC_URL, or BARCAST_TOKEN, and restart the server."));
        }
        return Page.of("Sign in", blocks);
    }

    private OidcClient provider() {
        return provider.orElseThrow(() -> new NotFoundException("no OpenID Connect client is set up"));
    }

    /** Barcast itself speaks plain HTTP, so HTTPS shows only in what the browser or a proxy says. */
    private boolean isSecure(Visit visit) {
        return Stream.of(visit.header("Origin"), visit.header("X-Forwarded-Proto"))
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> provider.map(client -> client.callback().getScheme()))
                .filter(address -> address.startsWith("https"))
                .isPresent();
    }

    private static String local(@Nullable String address) {
        return address != null && LOCAL.matcher(address).matches() ? address : "/";
    }
}

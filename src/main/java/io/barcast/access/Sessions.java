package io.barcast.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.Digests;
import io.barcast.support.Text;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/**
 * Sign-ins, kept in the database so that every replica knows them. A row's key is a hash of the cookie, the role and
 * the token or provider that granted it. The table is thus of no use to its reader, and a new token ends the old one's sessions.
 */
public final class Sessions {
    public static final String COOKIE = "barcast_session";
    public static final Duration LIFE = Duration.ofHours(12);

    /** A role, and the token or the provider's address that it rests on. */
    public record Grant(Role role, String basis) {}

    private final SecureRandom random = new SecureRandom();
    private final Jdbi jdbi;
    private final List<Grant> grants = new ArrayList<>();

    public Sessions(Jdbi jdbi, Access access) {
        this.jdbi = jdbi;
        Optional.ofNullable(access.operatorToken()).ifPresent(token -> grants.add(new Grant(Role.OPERATOR, token)));
        Optional.ofNullable(access.viewerToken()).ifPresent(token -> grants.add(new Grant(Role.VIEWER, token)));
        Optional.ofNullable(access.oidc())
                .ifPresent(oidc -> Stream.of(Role.OPERATOR, Role.VIEWER)
                        .forEach(
                                role -> grants.add(new Grant(role, oidc.issuer().toString()))));
    }

    /** Returns the new session's cookie. */
    public String open(Grant grant, String name) {
        byte[] secret = new byte[32];
        random.nextBytes(secret);
        String cookie = HexFormat.of().formatHex(secret);
        jdbi.useHandle(handle -> {
            handle.execute("delete from web_session where expires_at < now()");
            handle.execute(
                    "insert into web_session (key, name, expires_at) values (?, ?, now() + make_interval(secs => ?))",
                    key(cookie, grant),
                    Text.printable(name),
                    LIFE.toSeconds());
        });
        return cookie;
    }

    public Optional<SignedIn> find(String cookie) {
        List<String> keys = keys(cookie);
        return jdbi.withHandle(handle -> handle.createQuery(
                        "select key, name from web_session where key = any (:keys) and expires_at > now()")
                .bindArray("keys", String.class, keys)
                .map((row, unused) -> new SignedIn(
                        row.getString("name"),
                        grants.get(keys.indexOf(row.getString("key"))).role(),
                        hash("form " + cookie)))
                .findFirst());
    }

    public void close(String cookie) {
        jdbi.useHandle(handle -> handle.createUpdate("delete from web_session where key = any (:keys)")
                .bindArray("keys", String.class, keys(cookie))
                .execute());
    }

    private List<String> keys(String cookie) {
        return grants.stream().map(grant -> key(cookie, grant)).toList();
    }

    private static String key(String cookie, Grant grant) {
        return hash(cookie + " " + grant.role() + " " + grant.basis());
    }

    private static String hash(String text) {
        return HexFormat.of().formatHex(Digests.sha256().digest(text.getBytes(UTF_8)));
    }
}

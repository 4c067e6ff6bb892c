package io.barcast.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.InvalidInputException;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;

/** Where a database is, and who signs in to it. */
public record Address(
        String jdbcUrl, @Nullable String user, @Nullable String password) {

    /** The pool's own message for a malformed URL would repeat it, with its password. */
    Address requireWellFormed() {
        if (Driver.parseURL(jdbcUrl, null) == null) {
            throw new UnavailableException("cannot connect to " + this + ": the URL is malformed", null);
        }
        return this;
    }

    /** A password that is not a parameter of its own would become part of a name, which messages repeat. */
    private static final Pattern STRAY_PASSWORD = Pattern.compile(
            "(?i)[^?]*(password|pwd)\\s*=.*|.*[?&](?!(ssl)?password=)[^&]*(password|pwd)\\s*=.*", Pattern.DOTALL);

    /** Reads a {@code jdbc:postgresql:} or {@code postgresql://user:password@host/name} URL. */
    public static Address parse(String url, @Nullable String user, @Nullable String password) {
        if (url.startsWith("jdbc:postgresql:")) {
            return checked(url, user, password);
        }
        Matcher parts = Pattern.compile("postgres(?:ql)?://(?:([^:@/]*)(?::(.*))?@)?([^@]+)")
                .matcher(url);
        InvalidInputException.require(
                parts.matches(), "BARCAST_DB_URL", "must look like postgresql://user:password@host:5432/database");
        return checked(
                "jdbc:postgresql://" + parts.group(3) + (parts.group(3).contains("/") ? "" : "/"),
                user != null ? user : decode(parts.group(1)),
                password != null ? password : decode(parts.group(2)));
    }

    private static Address checked(String jdbcUrl, @Nullable String user, @Nullable String password) {
        InvalidInputException.require(
                !STRAY_PASSWORD.matcher(jdbcUrl).matches() && !jdbcUrl.matches("(?s)[^?]*//[^/?]*@.*"),
                "BARCAST_DB_URL",
                "has its user or password in the wrong place; write postgresql://user:password@host:5432/database, or end it in ?user=...&password=...");
        return new Address(jdbcUrl, user, password);
    }

    private static @Nullable String decode(@Nullable String part) {
        try {
            return part == null ? null : URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("BARCAST_DB_URL", "has a % that is not an escape; write it as %25");
        }
    }

    /** Without the parameters, which may hold a password. */
    @Override
    public String toString() {
        return jdbcUrl.replaceFirst("\\?.*", "");
    }
}

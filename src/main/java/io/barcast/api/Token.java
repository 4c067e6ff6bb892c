package io.barcast.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.InvalidInputException;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** The secret that every API request must carry. */
public final class Token {
    private static final String SCHEME = "Bearer ";

    private final byte[] secret;

    Token(String secret) {
        InvalidInputException.require(!secret.isEmpty(), "BARCAST_HOME", "its token file is empty; delete it");
        this.secret = secret.getBytes(UTF_8);
    }

    /** Takes the same time however much of a guess is right. */
    boolean authorizes(@Nullable String header) {
        return header != null
                && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                && MessageDigest.isEqual(
                        header.substring(SCHEME.length()).strip().getBytes(UTF_8), secret);
    }
}

package io.barcast.support;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names of schedules and profiles, which are safe in URLs, labels and file names. */
public final class Names {
    private static final Pattern VALID = Pattern.compile("[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?");

    private Names() {}

    public static String require(String field, @Nullable String name) {
        if (name == null || !VALID.matcher(name).matches()) {
            throw new InvalidInputException(field, "must be 1 to 40 lower-case letters, digits and inner hyphens");
        }
        return name;
    }
}

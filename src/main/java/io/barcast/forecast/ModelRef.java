package io.barcast.forecast;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A model as a spec names it: {@code name} for its current version, or {@code name@version}. */
public record ModelRef(String name, @Nullable Integer version) {
    private static final Pattern SHAPE = Pattern.compile("([A-Za-z0-9][A-Za-z0-9._-]{0,63})(?:@([1-9]\\d{0,8}))?");

    public static ModelRef parse(String text) {
        Matcher parts = SHAPE.matcher(text);
        InvalidInputException.require(
                parts.matches(),
                "model",
                Text.quote(text) + " is not name or name@version, where a name is up to 64 letters, digits and . _ -");
        return new ModelRef(parts.group(1), parts.group(2) == null ? null : Integer.valueOf(parts.group(2)));
    }

    @Override
    public String toString() {
        return version == null ? name : name + "@" + version;
    }
}

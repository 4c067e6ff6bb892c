package io.barcast.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An address under {@code /api/v1/}, in which whatever a user typed stays one segment or one value. */
record Route(String text) {
    static Route of(Object... segments) {
        return new Route(Arrays.stream(segments).map(Route::escape).collect(Collectors.joining("/")));
    }

    /** Adds a query parameter, unless it has no value. */
    Route with(String name, @Nullable Object value) {
        return value == null ? this : new Route(text + (text.contains("?") ? "&" : "?") + name + "=" + escape(value));
    }

    private static String escape(Object value) {
        String text = value instanceof Labelled constant ? constant.label() : value.toString();
        // These would name another resource, however they were escaped.
        if (text.matches("\\.{0,2}")) {
            throw new InvalidInputException(Text.quote(text) + " is not a name");
        }
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}

package io.barcast.report.html;

import org.jspecify.annotations.Nullable;

/** Says why there is nothing to show, and links to what would change that. */
public record Empty(String text, @Nullable Link next) implements Block {
    public static Empty of(String text) {
        return new Empty(text, null);
    }
}

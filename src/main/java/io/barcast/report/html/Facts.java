package io.barcast.report.html;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Named values, one below the other. */
public record Facts(List<Fact> facts) implements Block {
    /** One line. */
    public record Fact(String name, Phrase value) {}

    public static Facts none() {
        return new Facts(List.of());
    }

    /** With one more line, unless there is no value. */
    public Facts and(String name, @Nullable Phrase value) {
        return value == null
                ? this
                : new Facts(Stream.concat(facts.stream(), Stream.of(new Fact(name, value)))
                        .toList());
    }

    public Facts and(String name, @Nullable String text) {
        return text == null ? this : and(name, Phrase.of(text));
    }
}

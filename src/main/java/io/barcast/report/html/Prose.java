package io.barcast.report.html;

import java.util.List;

/** A paragraph. */
public record Prose(List<Phrase> phrases) implements Block {
    public static Prose of(Phrase... phrases) {
        return new Prose(List.of(phrases));
    }

    public static Prose of(String text) {
        return of(Phrase.of(text));
    }

    /** A remark that helps to read what is beside it. */
    public static Prose note(String text) {
        return of(Phrase.quiet(text));
    }
}

package io.barcast.report.html;

import org.jspecify.annotations.Nullable;

/**
 * The one thing that a page has to say, and its reason.
 *
 * @param field the name of the form's field that it asks about, which the page's script marks
 */
public record Callout(
        Tone tone, String title, String text, @Nullable String field) implements Block {
    public Callout(Tone tone, String title, String text) {
        this(tone, title, text, null);
    }

    /** From a sentence such as "No edge: the signals...", whose first part becomes the title. */
    public static Callout of(Tone tone, String sentence) {
        int colon = sentence.indexOf(": ");
        if (colon < 0) {
            return new Callout(tone, sentence, "");
        }
        return new Callout(tone, sentence.substring(0, colon), Words.sentence(sentence.substring(colon + 2)));
    }
}

package io.barcast.report.html;

/** The one thing that a page has to say, and its reason. */
public record Callout(Tone tone, String title, String text) implements Block {
    /** From a sentence such as "No edge: the signals...", whose first part becomes the title. */
    public static Callout of(Tone tone, String sentence) {
        int colon = sentence.indexOf(": ");
        if (colon < 0) {
            return new Callout(tone, sentence, "");
        }
        return new Callout(tone, sentence.substring(0, colon), Words.sentence(sentence.substring(colon + 2)));
    }
}

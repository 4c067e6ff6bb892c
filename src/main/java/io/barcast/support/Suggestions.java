package io.barcast.support;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Guesses what a mistyped name was meant to be. */
public final class Suggestions {
    private static final int MOST_EDITS = 2;

    private Suggestions() {}

    /** The end of a message, such as {@code ; did you mean 'seed'?}, or nothing if no known name is near. */
    public static String didYouMean(String typed, Collection<String> known) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        // In a very short name, any edit makes another name.
        var distance = new DamerauLevenshteinDistance(Math.min(wanted.length() / 3, MOST_EDITS));
        ToIntFunction<String> edits = name -> distance.apply(wanted, name.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(name -> edits.applyAsInt(name) >= 0)
                .min(Comparator.comparingInt(edits))
                .or(() -> known.stream()
                        .filter(name -> wanted.length() > 2
                                && name.toLowerCase(Locale.ROOT).startsWith(wanted))
                        .findFirst())
                .map(name -> "; did you mean " + Text.quote(name) + "?")
                .orElse("");
    }
}

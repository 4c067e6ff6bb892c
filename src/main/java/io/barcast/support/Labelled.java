package io.barcast.support;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** An enum with one spelling for JSON, SQL and the command line: {@code STOP_FIRST} is {@code stop-first}. */
public interface Labelled {
    String name();

    default String label() {
        return spell(name());
    }

    static String spell(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Finds the constant with this label, in any case. */
    static <E extends Labelled> E parse(Class<E> type, String label) {
        for (E constant : type.getEnumConstants()) {
            if (constant.label().equalsIgnoreCase(label.strip())) {
                return constant;
            }
        }
        throw new InvalidInputException(
                Text.quote(label) + " is not one of " + choices(type) + Suggestions.didYouMean(label, labels(type)));
    }

    static String choices(Class<? extends Labelled> type) {
        return String.join(", ", labels(type));
    }

    static List<String> labels(Class<? extends Labelled> type) {
        return Arrays.stream(type.getEnumConstants()).map(Labelled::label).toList();
    }
}

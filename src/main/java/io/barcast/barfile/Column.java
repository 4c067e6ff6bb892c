package io.barcast.barfile;

import io.barcast.support.Labelled;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The columns that Barcast reads, with the headings that name them. Case, spaces and punctuation do not count. */
enum Column implements Labelled {
    TIMESTAMP("timestamp", "datetime"),
    DATE("date"),
    TIME("time"),
    SYMBOL("symbol", "ticker"),
    OPEN("open"),
    HIGH("high"),
    LOW("low"),
    CLOSE("close"),
    VOLUME("volume", "vol"),
    MOVE("move");

    static final Set<Column> STAMPS = Set.of(TIMESTAMP, DATE, TIME);
    static final Set<Column> NUMBERS = Set.of(OPEN, HIGH, LOW, CLOSE, VOLUME, MOVE);

    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}%]");

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<String> headings;

    Column(String... headings) {
        this.headings = Set.of(headings);
    }

    static Optional<Column> named(String heading) {
        String letters = NOT_A_LETTER.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
        return Arrays.stream(values())
                .filter(column -> column.headings.contains(letters))
                .findFirst();
    }
}

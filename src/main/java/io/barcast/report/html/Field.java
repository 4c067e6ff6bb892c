package io.barcast.report.html;

import static java.util.Objects.requireNonNullElse;

import io.barcast.support.Labelled;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One input of a form. {@code example} shows in it while it is empty. */
public record Field(
        String name,
        String label,
        Type type,
        String value,
        List<Choice> choices,
        String help,
        String example,
        boolean required,
        boolean invalid) {
    /** The kinds of input, and how what is typed in each is read. */
    public enum Type implements Labelled {
        TEXT,
        /** Words between commas or spaces. */
        LIST,
        NUMBER,
        DATE,
        CHECKBOX,
        CHOICE,
        LINES,
        FILE,
        PASSWORD,
        HIDDEN
    }

    /** An option of a {@link Type#CHOICE}. */
    public record Choice(String value, String text) {}

    public static Field of(Type type, String name, String label) {
        return new Field(name, label, type, "", List.of(), "", "", false, false);
    }

    public static Field hidden(String name, String value) {
        return of(Type.HIDDEN, name, "").holding(value);
    }

    /** {@code none}, if given, is the text of a first option that chooses nothing. */
    public static Field choice(String name, String label, @Nullable String none, List<String> values) {
        List<Choice> choices = Stream.concat(
                        Stream.ofNullable(none).map(text -> new Choice("", text)),
                        values.stream().map(value -> new Choice(value, value)))
                .toList();
        return new Field(name, label, Type.CHOICE, "", choices, "", "", false, false);
    }

    public static Field choice(String name, String label, @Nullable String none, Class<? extends Labelled> type) {
        return choice(
                name,
                label,
                none,
                Arrays.stream(type.getEnumConstants()).map(Labelled::label).toList());
    }

    public Field holding(@Nullable String text) {
        return new Field(name, label, type, requireNonNullElse(text, value), choices, help, example, required, invalid);
    }

    public Field explained(String words) {
        return new Field(name, label, type, value, choices, words, example, required, invalid);
    }

    public Field such(String as) {
        return new Field(name, label, type, value, choices, help, as, required, invalid);
    }

    public Field needed() {
        return new Field(name, label, type, value, choices, help, example, true, invalid);
    }

    public Field atFault(boolean wrong) {
        return new Field(name, label, type, value, choices, help, example, required, wrong);
    }
}

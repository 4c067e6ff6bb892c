package io.barcast.api;

import static java.util.Objects.requireNonNull;

import io.barcast.app.JobCatalog;
import io.barcast.queue.JobKind;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Reads query and path parameters. The framework's own conversion would answer 404 and name nothing. */
public final class Parameters {
    private Parameters() {}

    public static <E extends Labelled> @Nullable E choice(String name, @Nullable String text, Class<E> type) {
        try {
            return text == null ? null : Labelled.parse(type, text);
        } catch (InvalidInputException e) {
            throw e.under(name);
        }
    }

    public static @Nullable JobKind kind(@Nullable String text) {
        try {
            return text == null ? null : JobCatalog.TYPES.named(text).kind();
        } catch (InvalidInputException e) {
            throw e.under("kind");
        }
    }

    public static @Nullable Long number(String name, @Nullable String text) {
        InvalidInputException.require(text == null || text.matches("\\d{1,18}"), name, "must be a whole number");
        return text == null ? null : Long.valueOf(text);
    }

    /** False if it is absent. */
    static boolean flag(String name, @Nullable String text) {
        InvalidInputException.require(text == null || text.matches("true|false"), name, "must be true or false");
        return "true".equals(text);
    }

    static LocalDate requiredDate(String name, @Nullable String text) {
        InvalidInputException.require(text != null, name, "is required");
        return requireNonNull(date(name, text));
    }

    public static @Nullable LocalDate date(String name, @Nullable String text) {
        try {
            return text == null ? null : LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new InvalidInputException(name, "must be a date such as 2025-10-31");
        }
    }
}

package io.barcast.api;

import static java.util.Objects.requireNonNull;

import io.barcast.app.JobCatalog;
import io.barcast.queue.JobKind;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of requests, for the API and the dashboard alike. */
public final class Parameters {
    private Parameters() {}

    /** Null for a parameter that is absent. A refusal names the parameter. */
    public static <T> @Nullable T parse(String name, @Nullable String text, Class<T> type) {
        try {
            return text == null ? null : type.cast(value(text, type));
        } catch (InvalidInputException e) {
            throw e.under(name);
        } catch (DateTimeParseException e) {
            throw new InvalidInputException(name, "must be a date such as 2025-10-31");
        } catch (NumberFormatException e) {
            throw new InvalidInputException(name, "is too large");
        }
    }

    static <T> T required(String name, @Nullable T value) {
        InvalidInputException.require(value != null, name, "is required");
        return requireNonNull(value);
    }

    private static Object value(String text, Class<?> type) {
        if (type == Long.class || type == Integer.class) {
            requireForm(text, "\\d{1,18}", "a whole number");
            return type == Long.class ? (Object) Long.valueOf(text) : (Object) Integer.valueOf(text);
        }
        if (type == Boolean.class) {
            requireForm(text, "true|false", "true or false");
            return Boolean.valueOf(text);
        }
        if (type == LocalDate.class) {
            return LocalDate.parse(text);
        }
        return type == JobKind.class
                ? JobCatalog.TYPES.named(text).kind()
                : Labelled.parse(type.asSubclass(Labelled.class), text);
    }

    private static void requireForm(String text, String pattern, String wanted) {
        if (!text.matches(pattern)) {
            throw new InvalidInputException("must be " + wanted);
        }
    }
}

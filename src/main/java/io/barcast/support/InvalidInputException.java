package io.barcast.support;

import org.jspecify.annotations.Nullable;

/** Something the user gave cannot be used. It becomes a 4xx problem or exit code 2, never a stack trace. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String field;
    private final String reason;

    public InvalidInputException(String reason) {
        this(null, reason);
    }

    public InvalidInputException(@Nullable String field, String reason) {
        super(field == null ? reason : field + ": " + reason);
        this.field = field;
        this.reason = reason;
    }

    public static void require(boolean condition, String field, String reason) {
        if (!condition) {
            throw new InvalidInputException(field, reason);
        }
    }

    /** Requires {@code least <= value <= most}; an absent value passes, and NaN does not. */
    public static void requireBetween(String field, @Nullable Number value, double least, double most) {
        if (value != null && !(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw new InvalidInputException(
                    field, "must be from " + Text.number(least) + " to " + Text.number(most) + ", not " + value);
        }
    }

    /** The dotted path of the field at fault, where there is one. */
    public @Nullable String field() {
        return field;
    }

    /** The message without the field's name before it. */
    public String reason() {
        return reason;
    }

    /** The same fault, seen from the object that holds this one at {@code path}. */
    public InvalidInputException under(String path) {
        return path.isEmpty() ? this : new InvalidInputException(field == null ? path : path + "." + field, reason);
    }
}

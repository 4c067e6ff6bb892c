package io.barcast.queue;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong, for programs and for people.
 *
 * @param field of the spec, where the message asks for one or finds fault with one
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Failure(
        FailureReason reason, String message, @Nullable String field) {
    public Failure(FailureReason reason, String message) {
        this(reason, message, null);
    }

    /** The message without the field's name before it. */
    public String withoutField() {
        return field != null && message.startsWith(field + ": ") ? message.substring(field.length() + 2) : message;
    }
}

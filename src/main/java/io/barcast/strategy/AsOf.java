package io.barcast.strategy;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.barcast.support.InvalidInputException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Up to when a forecast reads bars: the end of a date, or a moment. With neither, it reads the last stored ones. */
public record AsOf(@Nullable LocalDate date, @Nullable Instant moment) {
    public static final AsOf LATEST = new AsOf(null, null);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static AsOf parse(Object written) {
        String text = written.toString();
        var refusal = new InvalidInputException(
                "must be a date such as 2025-10-31, a time with its offset such as 2025-10-31T11:00:00-04:00, or latest");
        if (text.equals("latest")) {
            return LATEST;
        }
        if (!text.matches("(19|20)\\d\\d-.*")) {
            throw refusal;
        }
        try {
            return text.contains("T")
                    ? new AsOf(null, OffsetDateTime.parse(text).toInstant())
                    : new AsOf(LocalDate.parse(text), null);
        } catch (DateTimeParseException e) {
            throw refusal;
        }
    }

    @JsonValue
    @Override
    public String toString() {
        return date != null ? date.toString() : moment != null ? moment.toString() : "latest";
    }
}

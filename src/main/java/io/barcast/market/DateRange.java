package io.barcast.market;

import io.barcast.support.InvalidInputException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Dates from one to another, both included. */
public record DateRange(LocalDate from, LocalDate to) {
    public DateRange {
        InvalidInputException.require(from != null, "from", "is required");
        InvalidInputException.require(to != null, "to", "is required");
        requireOrdered(from, to);
    }

    /** Checks a pair of dates, either of which may be left open. */
    public static void requireOrdered(@Nullable LocalDate from, @Nullable LocalDate to) {
        if (from != null && to != null && from.isAfter(to)) {
            throw new InvalidInputException("from", from + " is after 'to', " + to);
        }
    }

    public boolean overlaps(DateRange other) {
        return !from.isAfter(other.to) && !other.from.isAfter(to);
    }

    public int days() {
        return Math.toIntExact(ChronoUnit.DAYS.between(from, to) + 1);
    }

    @Override
    public String toString() {
        return from + " to " + to;
    }

    /** From the earlier start to the later end. */
    public DateRange spanning(DateRange other) {
        return new DateRange(from.isBefore(other.from) ? from : other.from, to.isAfter(other.to) ? to : other.to);
    }
}

package io.barcast.queue;

import io.barcast.support.InvalidInputException;
import java.time.Instant;

/**
 * A spec cannot be planned until something arrives. Its job stays queued, without a worker, and is planned again from
 * time to time. After the deadline the fault stands as bad input.
 */
public final class NotYetException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final InvalidInputException fault;
    private final Instant deadline;
    private final transient JobKind supplier;

    /** If a schedule ran a job of the {@code supplier}'s kind before this one, that step is repeated meanwhile. */
    public NotYetException(InvalidInputException fault, Instant deadline, JobKind supplier) {
        super(fault.getMessage(), fault);
        this.fault = fault;
        this.deadline = deadline;
        this.supplier = supplier;
    }

    InvalidInputException fault() {
        return fault;
    }

    Instant deadline() {
        return deadline;
    }

    JobKind supplier() {
        return supplier;
    }
}

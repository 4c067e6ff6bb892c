package io.barcast.job;

import io.barcast.support.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Which jobs to list. */
public record JobQuery(
        @Nullable JobState state,
        @Nullable JobKind kind,
        @Nullable Long before,
        int limit) {
    public static final int USUAL_LIMIT = 50;

    public JobQuery {
        InvalidInputException.requireBetween("limit", limit, 1, 1000);
    }
}

package io.barcast.queue;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.Json;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A job as users see it.
 *
 * @param spec as it was submitted
 * @param resolved the spec with every default filled in, which is what the worker runs; null while it waits for other jobs
 * @param waiting why no worker is at it yet
 * @param parent the job that this one is a part of
 * @param slot the moment of its schedule that it stands for
 * @param result null until the job has succeeded, and in lists
 */
public record Job(
        long id,
        JobKind kind,
        JobState state,

        @Schema(implementation = Object.class, type = SchemaType.OBJECT)
        ObjectNode spec,

        @Schema(implementation = Object.class, type = SchemaType.OBJECT) @Nullable
        ObjectNode resolved,

        @Nullable String waiting,
        @Nullable JobProgress progress,
        List<Attempt> attempts,

        @Schema(implementation = Object.class, type = SchemaType.OBJECT) @Nullable
        ObjectNode result,

        @Nullable Failure failure,
        @Nullable Long parent,
        @Nullable String schedule,
        @Nullable Instant slot,
        Instant createdAt,
        @Nullable Instant finishedAt) {

    /** One try at the job. One that has ended without a failure succeeded. */
    public record Attempt(
            int number,
            @Nullable String worker,
            Instant startedAt,
            @Nullable Instant endedAt,
            @Nullable Failure failure) {}

    /** The result of a job that has succeeded, as its kind's record. */
    public <T> T resultAs(Class<T> type) {
        return Json.convert(requireNonNull(result), type);
    }

    /** The plan of a job that no longer waits for others, as its kind's record. */
    public <P extends JobPlan> P planAs(Class<P> type) {
        return Json.convert(requireNonNull(resolved), type);
    }
}

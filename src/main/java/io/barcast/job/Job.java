package io.barcast.job;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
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
 * @param resolved the spec with every default filled in, which is what the worker runs
 * @param result null until the job has succeeded, and in lists
 */
public record Job(
        long id,
        JobKind kind,
        JobState state,
        @Schema(implementation = JobSpec.class) JsonNode spec,
        @Schema(implementation = JobSpec.class) JsonNode resolved,
        @Nullable JobProgress progress,
        List<Attempt> attempts,

        @Schema(implementation = Object.class, type = SchemaType.OBJECT)
        @JsonInclude(JsonInclude.Include.ALWAYS)
        @Nullable
        ObjectNode result,

        @Nullable Failure failure,
        Instant createdAt,
        @Nullable Instant finishedAt) {

    /** One try at the job. One that has ended without a failure succeeded. */
    public record Attempt(
            int number,
            Instant startedAt,
            @Nullable Instant endedAt,
            @Nullable Failure failure) {}

    /** The result of a job that has succeeded, as its kind's record. */
    public <T> T resultAs(Class<T> type) {
        return Json.convert(requireNonNull(result), type);
    }
}

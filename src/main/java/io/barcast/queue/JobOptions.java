package io.barcast.queue;

import static io.barcast.support.InvalidInputException.requireBetween;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The fields that any spec may have, which tell the queue how to treat the job. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record JobOptions(
        @Schema(description = "From -100 to 100; higher goes first. Default: 0.") @Nullable
        Integer priority,

        @Schema(description = "One of the operator's resource profiles.") @Nullable
        String profile,

        @Schema(description = "Ids of jobs that must succeed first.") @Nullable
        List<Long> after,

        @Schema(description = "Further attempts after crashes. Default: 3.") @Nullable
        Integer retries,

        @Schema(description = "The longest that one attempt may run. Default: no limit.") @Nullable
        Integer timeoutSeconds,

        @Schema(description = "The longest that an attempt may go without progress. Default: 1800.") @Nullable
        Integer stallSeconds,

        @Schema(description = "For a model's forecast or backtest: how many child jobs share the symbols.") @Nullable
        Integer shards) {

    public static final JobOptions NONE = new JobOptions(null, null, null, null, null, null, null);

    public JobOptions {
        requireBetween("priority", priority, -100, 100);
        InvalidInputException.require(after == null || after.size() <= 1000, "after", "may list at most 1000 jobs");
        requireBetween("retries", retries, 0, 100);
        requireBetween("timeoutSeconds", timeoutSeconds, 1, 1e8);
        requireBetween("stallSeconds", stallSeconds, 1, 1e8);
        requireBetween("shards", shards, 1, 256);
    }

    /** The options within a spec as it is stored. */
    public static JobOptions of(JsonNode spec) {
        return Json.convert(spec, JobOptions.class);
    }

    public List<Long> dependencies() {
        return requireNonNullElse(after, List.of());
    }

    public int shardCount() {
        return requireNonNullElse(shards, 1);
    }

    /** What a child job inherits. */
    JobOptions forChild() {
        return new JobOptions(priority, profile, null, retries, timeoutSeconds, stallSeconds, null);
    }
}

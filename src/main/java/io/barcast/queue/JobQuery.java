package io.barcast.queue;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Names;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which jobs to list. A filter that is null lets all through. */
public record JobQuery(
        @Nullable JobState state,
        @Nullable JobKind kind,
        @Nullable String schedule,
        @Nullable Long parent,
        @Nullable Long before,
        int limit) {
    public static final int USUAL_LIMIT = 50;

    public JobQuery {
        InvalidInputException.requireBetween("limit", limit, 1, 1000);
        if (schedule != null) {
            Names.require("schedule", schedule);
        }
    }

    /** The filters that are set, by their names in the REST API. */
    public Map<String, Object> filters() {
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        all.put("state", state == null ? null : state.label());
        all.put("kind", kind == null ? null : kind.label());
        all.put("schedule", schedule);
        all.put("parent", parent);
        all.put("before", before);
        all.values().removeIf(Objects::isNull);
        return all;
    }
}

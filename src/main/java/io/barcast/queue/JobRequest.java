package io.barcast.queue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;

/** A spec as users write it: the work and its queue options in one object. {@link JobTypes} reads one. */
public record JobRequest(JobSpec spec, JobOptions options) {
    public JobRequest {
        InvalidInputException.require(
                options.shardCount() == 1 || spec.canBeSharded(),
                "shards",
                "only a model's forecast or backtest can be sharded");
    }

    public JobRequest(JobSpec spec) {
        this(spec, JobOptions.NONE);
    }

    public ObjectNode toJson() {
        return Json.MAPPER.<ObjectNode>valueToTree(spec).setAll(Json.MAPPER.<ObjectNode>valueToTree(options));
    }
}

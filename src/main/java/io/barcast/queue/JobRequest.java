package io.barcast.queue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.ForecastSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.StrictReader;
import io.barcast.training.TrainSpec;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;

/** A spec as users write it: the work and its queue options in one object. */
public record JobRequest(JobSpec spec, JobOptions options) {
    private static final List<String> OPTION_FIELDS = Arrays.stream(JobOptions.class.getRecordComponents())
            .map(RecordComponent::getName)
            .toList();

    public JobRequest {
        InvalidInputException.require(
                options.shardCount() == 1
                        || spec instanceof ForecastSpec
                        || (spec instanceof BacktestSpec backtest && backtest.model() != null),
                "shards",
                "only a model's forecast or backtest can be sharded");
    }

    public JobRequest(JobSpec spec) {
        this(spec, JobOptions.NONE);
    }

    /** Reads JSON or YAML. */
    public static JobRequest read(InputStream in) throws IOException {
        return of(StrictReader.parse(in, "the spec"));
    }

    /** Checks all that can be checked without looking at what is stored. */
    public static JobRequest of(ObjectNode tree) {
        InvalidInputException.require(
                !tree.path("kind").asText().equalsIgnoreCase(JobKind.SHARD.label()),
                "kind",
                "shards are made by \"shards\": N");
        JobSpec spec = JobSpec.of(tree.deepCopy().remove(OPTION_FIELDS));
        if (spec instanceof TrainSpec train) {
            train.settings();
        }
        return new JobRequest(spec, StrictReader.bind(tree.deepCopy().retain(OPTION_FIELDS), JobOptions.class));
    }

    public ObjectNode toJson() {
        return Json.MAPPER.<ObjectNode>valueToTree(spec).setAll(Json.MAPPER.<ObjectNode>valueToTree(options));
    }
}

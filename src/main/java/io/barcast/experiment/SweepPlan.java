package io.barcast.experiment;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPlan;
import io.barcast.support.Json;
import io.barcast.training.TrainSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link SweepSpec} whose grid has been turned into variants, each of which can be trained. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SweepPlan(
        JobKind kind, TrainSpec base, List<SweepSpec.Variant> variants, SweepSpec.@Nullable Trial backtest)
        implements JobPlan {

    /** The base, with what the variant changes. */
    TrainSpec merged(SweepSpec.Variant variant) {
        return base.with(Json.MAPPER.<ObjectNode>valueToTree(variant).without("name"));
    }
}

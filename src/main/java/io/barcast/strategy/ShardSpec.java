package io.barcast.strategy;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobPlan;
import io.barcast.queue.JobSpec;
import java.util.List;

/**
 * Makes some of the forecasts of a larger job. It has no defaults, and so is its own plan.
 *
 * @param of the parent's plan
 */
public record ShardSpec(
        JobKind kind,
        List<String> symbols,

        @JsonTypeInfo(
                use = JsonTypeInfo.Id.NAME,
                include = JsonTypeInfo.As.EXISTING_PROPERTY,
                property = "kind",
                visible = true)
        @JsonSubTypes({
            @JsonSubTypes.Type(value = ForecastPlan.class, name = "forecast"),
            @JsonSubTypes.Type(value = BacktestPlan.class, name = "backtest")
        })
        ShardedPlan of)
        implements JobSpec, JobPlan {
    public static final JobKind KIND = new JobKind("shard");
}

package io.barcast.strategy;

import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import java.util.List;

/**
 * Makes some of the forecasts of a larger job.
 *
 * @param of the parent's resolved spec
 */
public record ShardSpec(JobKind kind, List<String> symbols, JobSpec of) implements JobSpec {}

package io.barcast.job;

import java.util.List;

/**
 * Makes some of the forecasts of a larger job.
 *
 * @param of the parent's resolved spec
 */
public record ShardSpec(JobKind kind, List<String> symbols, JobSpec of) implements JobSpec {}

package io.barcast.queue;

import java.util.List;

/**
 * A child job.
 *
 * @param after the positions of the earlier parts that must succeed before it
 * @param needed whether its parent fails without it
 */
public record ChildJob(JobSpec spec, List<Integer> after, boolean needed) {}

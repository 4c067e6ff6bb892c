package io.barcast.task;

import io.barcast.job.Job;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.tensor.Compute;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a worker gives a task. Asking for {@code compute} loads libtorch.
 *
 * @param shards the job's children, all of which have succeeded
 */
public record JobContext(
        long job, List<Source> files, List<Job> shards, Progress progress, Saves saves, Supplier<Compute> compute) {}

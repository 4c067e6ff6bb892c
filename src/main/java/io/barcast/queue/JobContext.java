package io.barcast.queue;

import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.tensor.Compute;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a worker gives a task. Asking for {@code compute} loads libtorch.
 *
 * @param children the job's child jobs, all of which have ended
 */
public record JobContext(
        Lease lease,
        List<Source> files,
        List<Job> children,
        Progress progress,
        JobCheckpoint checkpoint,
        Supplier<Compute> compute) {
    public long job() {
        return lease.job();
    }
}

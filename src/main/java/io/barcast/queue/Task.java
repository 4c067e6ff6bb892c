package io.barcast.queue;

import io.barcast.support.Source;
import java.util.List;

/** The work of one kind of job, from its spec through its plan to its result. */
public interface Task<S extends JobSpec, P extends JobPlan, R> {
    /**
     * Checks a spec against what is stored, and fills in its defaults. It runs when the job is submitted, so it must be
     * quick and must not load libtorch.
     */
    P plan(S spec, List<Source> files);

    /** The child jobs that must end before this one runs. {@code shards} is how many the user asked for. */
    default List<ChildJob> split(long job, P plan, int shards) {
        return List.of();
    }

    /** Does the work. Nothing is visible to others until the returned publication commits. */
    Publication<R> run(P plan, JobContext context);
}

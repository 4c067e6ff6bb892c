package io.barcast.queue;

import io.barcast.support.Source;
import java.util.List;

/** One kind of job. */
public interface Task<S extends JobSpec> {
    /**
     * Checks a spec against what is stored, and fills in its defaults. It runs when the job is submitted, so it must be
     * quick and must not load libtorch.
     */
    S resolve(S spec, List<Source> files);

    /** Does the work of a resolved spec. Nothing is visible to others until the returned publication commits. */
    Publication run(S spec, JobContext context);
}

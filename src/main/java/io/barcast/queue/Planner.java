package io.barcast.queue;

import io.barcast.support.Source;
import java.util.List;

/** What the queue needs to know about each kind of work. Both calls are quick, and neither loads libtorch. */
public interface Planner {
    /** Checks a spec against what is stored, and fills in its defaults. */
    JobSpec resolve(JobSpec spec, List<Source> files);

    /** The child jobs of a resolved job, which runs once they have ended. {@code shards} is how many the user asked for. */
    List<ChildJob> split(long job, JobSpec resolved, int shards);
}

package io.barcast.queue;

/** A spec with every default filled in, which is what a worker runs. Users see it as the job's {@code resolved}. */
public interface JobPlan {
    JobKind kind();
}

package io.barcast.queue;

import org.jspecify.annotations.Nullable;

/**
 * How far a running job has come.
 *
 * @param fraction of the present phase
 * @param secondsLeft in the present phase, once there is a rate to judge by
 */
public record JobProgress(
        String phase, double fraction, @Nullable Long secondsLeft) {
    public static final JobProgress STARTING = new JobProgress("starting", 0, null);
    public static final JobProgress DONE = new JobProgress("done", 1, 0L);
}

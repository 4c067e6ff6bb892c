package io.barcast.queue;

import io.barcast.support.Labelled;

/** Where a job stands. */
public enum JobState implements Labelled {
    QUEUED,
    RUNNING,
    SUCCEEDED,
    FAILED,
    CANCELLED;

    public boolean isFinal() {
        return this != QUEUED && this != RUNNING;
    }
}

package io.barcast.queue.schedule;

import io.barcast.support.Labelled;

/** Which slots fire after a time in which no server ran. */
public enum CatchUp implements Labelled {
    LATEST,
    ALL,
    /** Only a slot that is at most ten minutes old. */
    NONE
}

package io.barcast.queue.schedule;

import io.barcast.support.Labelled;

/** What a slot does while an earlier slot's jobs have not ended. */
public enum Overlap implements Labelled {
    /** Its jobs wait for them. */
    QUEUE,
    SKIP,
    /** Its jobs run beside them. */
    ALLOW,
    /** It cancels them. */
    REPLACE
}

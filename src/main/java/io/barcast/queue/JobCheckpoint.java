package io.barcast.queue;

import java.io.InputStream;
import java.util.Optional;
import java.util.function.Supplier;

/** A job's checkpoint, as a worker offers it to a task. */
public interface JobCheckpoint {
    /** The latest checkpoint's bytes. From this call on, a worker that is told to stop waits for a last save. */
    Optional<InputStream> open();

    /** Saves if one is due. If the worker has been told to stop, it saves and then throws. */
    void offer(Supplier<InputStream> bytes);
}

package io.barcast.queue.worker;

import io.barcast.queue.CheckpointStore;
import io.barcast.queue.JobCheckpoint;
import io.barcast.queue.Lease;
import io.barcast.support.Progress;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.JdbiException;

/** Saves a task's state on a timer, and once more when the worker is told to stop. */
final class Checkpointer implements JobCheckpoint {
    /** Unwinds the task after its last save. */
    static final class StoppedException extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final CheckpointStore store;
    private final Lease lease;
    private final Duration interval;
    private final Progress progress;
    private volatile boolean inUse;
    private volatile boolean stopping;
    private long lastSave;

    Checkpointer(CheckpointStore store, Lease lease, Duration interval, Progress progress) {
        this.store = store;
        this.lease = lease;
        this.interval = interval;
        this.progress = progress;
    }

    /** Returns whether the task will now save and stop, and so is worth waiting for. */
    boolean requestStop() {
        stopping = true;
        return inUse;
    }

    @Override
    public Optional<InputStream> open() {
        inUse = true;
        lastSave = System.nanoTime();
        return store.open(lease.job());
    }

    @Override
    public void offer(Supplier<InputStream> bytes) {
        boolean last = stopping;
        if (!last && System.nanoTime() - lastSave < interval.toNanos()) {
            return;
        }
        long start = System.nanoTime();
        try (InputStream in = bytes.get()) {
            store.save(lease, in);
            if (last) {
                progress.log(
                        Text.format("told to stop; saved a checkpoint in %.1f s", (System.nanoTime() - start) / 1e9));
            }
        } catch (IOException | JdbiException e) {
            // The last checkpoint is still whole, and training is worth more than this one.
            progress.log("a checkpoint could not be saved: " + e.getClass().getSimpleName());
        }
        lastSave = System.nanoTime();
        if (last) {
            throw new StoppedException();
        }
    }
}

package io.barcast.launch;

import static java.util.Objects.requireNonNull;

import io.barcast.job.Failure;
import io.barcast.job.FailureReason;
import io.barcast.job.Lease;
import io.barcast.job.Leases;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Claims jobs, starts a worker for each, and accounts for workers that end badly. Any number may share a database. */
public final class Dispatcher implements AutoCloseable {
    /** A worker that has lost its lease ends by itself well within this, unless it is frozen. */
    private static final Duration LINGER = Duration.ofSeconds(3);

    private final Leases leases;
    private final Launcher launcher;
    private final int capacity;
    private final Supplier<Optional<Lease>> claim;
    private final Map<Lease, Launcher.Handle> workers = new HashMap<>();
    private final Map<Lease, Instant> lostAt = new HashMap<>();
    private boolean closed;

    private Dispatcher(Leases leases, Launcher launcher, int capacity, Supplier<Optional<Lease>> claim) {
        this.leases = leases;
        this.launcher = launcher;
        this.capacity = capacity;
        this.claim = claim;
    }

    public static Dispatcher ofQueue(Leases leases, Launcher launcher, int capacity) {
        return new Dispatcher(leases, launcher, capacity, leases::claimNext);
    }

    public static Dispatcher ofJob(Leases leases, Launcher launcher, long job) {
        return new Dispatcher(leases, launcher, 1, () -> leases.claim(job));
    }

    /** One round; call it several times a second. If the database fails, the next round takes up where this left off. */
    public synchronized void tick() {
        if (closed) {
            return;
        }
        for (Lease lease : List.copyOf(workers.keySet())) {
            supervise(lease, requireNonNull(workers.get(lease)));
        }
        leases.expire();
        while (workers.size() < capacity) {
            Optional<Lease> next = claim.get();
            if (next.isEmpty()) {
                return;
            }
            try {
                workers.put(next.get(), launcher.launch(next.get()));
            } catch (UncheckedIOException e) {
                leases.fail(
                        next.get(),
                        new Failure(FailureReason.CRASHED, "the worker could not start: " + e.getMessage()));
            }
        }
    }

    public synchronized boolean isBusy() {
        return !workers.isEmpty();
    }

    /** Stops the workers. Their unfinished jobs go back to the queue, and use no retry. */
    @Override
    public synchronized void close() {
        closed = true;
        workers.values().parallelStream().forEach(Launcher.Handle::stop);
        workers.forEach((lease, worker) -> {
            leases.fail(lease, Worker.INTERRUPTED);
            worker.ended();
        });
        workers.clear();
    }

    private void supervise(Lease lease, Launcher.Handle worker) {
        Optional<Failure> ended = worker.ended();
        if (ended.isPresent()) {
            leases.fail(lease, ended.get());
            workers.remove(lease);
            lostAt.remove(lease);
        } else if (!leases.isHeld(lease)
                && lostAt.computeIfAbsent(lease, unused -> Instant.now())
                        .plus(LINGER)
                        .isBefore(Instant.now())) {
            worker.stop();
        }
    }
}

package io.barcast.queue.local;

import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.JobLogs;
import io.barcast.queue.Launcher;
import io.barcast.queue.Lease;
import io.barcast.queue.Leases;
import io.barcast.queue.worker.WorkerExit;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** Runs each worker as a child JVM, so that a native crash or a memory kill ends one attempt and nothing else. */
public final class ProcessLauncher implements Launcher {
    /** Long enough for a JVM to start on a busy machine. */
    public static final Duration START_DEADLINE = Duration.ofSeconds(20);

    /** Long enough to save the largest checkpoint. */
    private static final Duration GRACE = Duration.ofSeconds(60);
    /** A worker that has lost its lease ends by itself well within this, unless it is frozen. */
    private static final Duration LINGER = Duration.ofSeconds(3);

    /** How a worker's JVM is started. */
    public record Program(List<String> command, Map<String, String> environment) {}

    private final Program program;
    private final int capacity;
    private final Supplier<Optional<Lease>> claim;
    private final Leases leases;
    private final JobLogs logs;
    private final Map<Lease, WorkerProcess> workers = new HashMap<>();
    private final Map<Lease, Instant> lostAt = new HashMap<>();

    public ProcessLauncher(Jdbi jdbi, Program program, int capacity, Supplier<Optional<Lease>> claim) {
        this.program = program;
        this.capacity = capacity;
        this.claim = claim;
        this.leases = new Leases(jdbi, Leases.USUAL_TERM);
        this.logs = new JobLogs(jdbi);
    }

    @Override
    public void tick() {
        Map.copyOf(workers).forEach(this::supervise);
        while (workers.size() < capacity) {
            Optional<Lease> next = claim.get();
            if (next.isEmpty()) {
                return;
            }
            try {
                workers.put(next.get(), new WorkerProcess(program.command(), program.environment(), next.get()));
            } catch (IOException e) {
                leases.fail(
                        next.get(),
                        new Failure(FailureReason.CRASHED, "the worker could not start: " + e.getMessage()));
            }
        }
    }

    /** Stops the workers. Their unfinished jobs go back to the queue, and use no retry. */
    @Override
    public void close() {
        workers.values().stream().map(worker -> worker.stop(GRACE)).toList().forEach(CompletableFuture::join);
        workers.forEach((lease, worker) -> {
            worker.takeOutput();
            leases.fail(lease, WorkerExit.INTERRUPTED);
        });
        workers.clear();
    }

    private void supervise(Lease lease, WorkerProcess worker) {
        OptionalInt code = worker.exitCode();
        if (code.isPresent()) {
            leases.fail(lease, WorkerExit.failureOf(code.getAsInt()));
            String output = worker.takeOutput();
            if (code.getAsInt() != 0) {
                logs.appendOutput(lease, output);
            }
            workers.remove(lease);
            lostAt.remove(lease);
        } else if (!leases.isHeld(lease)
                && lostAt.computeIfAbsent(lease, unused -> Instant.now())
                        .plus(LINGER)
                        .isBefore(Instant.now())) {
            worker.stop(Duration.ZERO).join();
        }
    }
}

package io.barcast.queue.worker;

import static java.util.Objects.requireNonNullElse;

import io.barcast.db.UnavailableException;
import io.barcast.forecast.DivergedException;
import io.barcast.queue.CheckpointStore;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobFiles;
import io.barcast.queue.JobLogs;
import io.barcast.queue.JobStore;
import io.barcast.queue.JobTypes;
import io.barcast.queue.Lease;
import io.barcast.queue.LeaseLostException;
import io.barcast.queue.Leases;
import io.barcast.queue.Publication;
import io.barcast.queue.Tasks;
import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.SourceUnavailableException;
import io.barcast.support.Threads;
import io.barcast.tensor.Compute;
import io.barcast.tensor.NoGpuException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Works one attempt of one job, renewing its lease meanwhile. */
public final class Worker implements Progress {
    private static final Duration HEARTBEAT = Duration.ofMillis(500);
    /** How long finished work waits for a database that is away. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /**
     * How this process works.
     *
     * @param name of its pod or host
     * @param echo also gets each line of the job's log
     */
    public record Setup(
            String name,
            Supplier<Compute> compute,
            Duration checkpointInterval,
            Consumer<String> echo,
            Environment environment,
            JobTypes types) {}

    private final Lease lease;
    private final Jdbi jdbi;
    private final Setup setup;
    private final Leases leases;
    private final Checkpointer checkpointer;
    private final ProgressMeter meter = new ProgressMeter(System::nanoTime);
    private final AtomicBoolean moved = new AtomicBoolean();
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    /** Once it is set, losing the lease is the attempt's own doing. */
    private volatile boolean ending;

    public Worker(Lease lease, Jdbi jdbi, Setup setup) {
        this.lease = lease;
        this.jdbi = jdbi;
        this.setup = setup;
        this.leases = new Leases(jdbi, Leases.USUAL_TERM);
        this.checkpointer = new Checkpointer(new CheckpointStore(jdbi), lease, setup.checkpointInterval(), this);
    }

    /** What follows {@code barcast} to start a worker, in a child process and in a pod alike. */
    public static List<String> arguments(Lease lease) {
        return List.of("worker", "--job=" + lease.job(), "--attempt=" + lease.attempt());
    }

    /**
     * Returns the process's exit code.
     *
     * @param onLeaseLost is called from another thread if the job is cancelled or taken over; it should end the process
     */
    public int work(Runnable onLeaseLost) {
        if (!leases.begin(lease, setup.name())) {
            // Any exit of a pod that was started twice would end the Kubernetes Job, and with it the pod that works.
            while (leases.isHeld(lease)) {
                Threads.sleep(HEARTBEAT);
            }
            return 0;
        }
        ScheduledExecutorService heart = Executors.newSingleThreadScheduledExecutor(Threads.daemon("heartbeat"));
        var unused = heart.scheduleWithFixedDelay(
                () -> {
                    if (!whenReachable(() -> leases.renew(lease, meter.latest(), moved.getAndSet(false)), true)
                            && !ending) {
                        onLeaseLost.run();
                    }
                },
                HEARTBEAT.toMillis(),
                HEARTBEAT.toMillis(),
                TimeUnit.MILLISECONDS);
        try {
            runAndPublish();
            return 0;
        } catch (Checkpointer.StoppedException e) {
            return WorkerExit.TERMINATED;
        } catch (LeaseLostException e) {
            return 1;
        } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
            Failure failure = explain(e);
            awaitDatabase();
            ending = true;
            log(failure.reason() == FailureReason.ERROR ? stackTrace(e) : failure.message());
            leases.fail(lease, failure);
            return 1;
        } finally {
            heart.shutdown();
            finished.complete(true);
        }
    }

    /**
     * Returns when the process may end: at once, or after training has saved a last checkpoint. The launcher records the
     * attempt's end, since only it can tell a preemption from a deletion.
     */
    public void stop() {
        if (checkpointer.requestStop()) {
            finished.join();
        }
    }

    @Override
    public void report(String phase, long done, long total) {
        meter.report(phase, done, total);
        moved.set(true);
    }

    @Override
    public void log(String line) {
        setup.echo().accept(line);
        whenReachable(() -> new JobLogs(jdbi).append(lease, line), false);
    }

    private void runAndPublish() {
        var jobs = new JobStore(jdbi);

        var context = new JobContext(
                lease,
                new JobFiles(jdbi).of(lease.job()),
                jobs.children(lease.job()),
                this,
                checkpointer,
                setup.compute());
        Publication<?> publication =
                new Tasks(setup.types(), jdbi, setup.environment()).run(jobs.get(lease.job()), context);
        report("publishing", 0, 1);
        awaitDatabase();
        leases.succeed(lease, transaction -> {
            Object result = publication.write(transaction);
            ending = true;
            return result;
        });
    }

    private void awaitDatabase() {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!whenReachable(() -> jdbi.withHandle(handle -> handle.execute("select")) != null, false)
                && Instant.now().isBefore(deadline)) {
            Threads.sleep(HEARTBEAT);
        }
    }

    /** Hours of training should not be lost to a database restart, so a write that can wait is skipped instead. */
    private static boolean whenReachable(BooleanSupplier call, boolean otherwise) {
        try {
            return call.getAsBoolean();
        } catch (JdbiException e) {
            return otherwise;
        }
    }

    private static Failure explain(Throwable e) {
        String message = requireNonNullElse(e.getMessage(), e.toString());
        if (e instanceof InvalidInputException invalid) {
            return new Failure(FailureReason.BAD_INPUT, message, invalid.field());
        }
        if (e instanceof SourceUnavailableException) {
            return new Failure(FailureReason.SOURCE_UNAVAILABLE, message);
        }
        if (e instanceof DivergedException || e instanceof NoGpuException) {
            return new Failure(e instanceof DivergedException ? FailureReason.DIVERGED : FailureReason.NO_GPU, message);
        }
        if (e instanceof OutOfMemoryError || message.contains("out of memory") || message.contains("allocate memory")) {
            return new Failure(
                    FailureReason.OUT_OF_MEMORY, message.lines().findFirst().orElse(""));
        }
        return UnavailableException.behind(e)
                .map(cause -> new Failure(FailureReason.DATABASE_UNAVAILABLE, String.valueOf(cause.getMessage())))
                .orElse(new Failure(
                        FailureReason.ERROR, e.toString().lines().findFirst().orElse("")));
    }

    private static String stackTrace(Throwable e) {
        var text = new StringWriter();
        e.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
}

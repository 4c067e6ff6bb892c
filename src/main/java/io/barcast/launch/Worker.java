package io.barcast.launch;

import static java.util.Objects.requireNonNullElse;

import io.barcast.db.UnavailableException;
import io.barcast.job.Failure;
import io.barcast.job.FailureReason;
import io.barcast.job.JobFiles;
import io.barcast.job.JobLogs;
import io.barcast.job.JobSpec;
import io.barcast.job.JobStore;
import io.barcast.job.Lease;
import io.barcast.job.LeaseLostException;
import io.barcast.job.Leases;
import io.barcast.model.DivergedException;
import io.barcast.store.Stores;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Threads;
import io.barcast.task.JobContext;
import io.barcast.task.Publication;
import io.barcast.task.Tasks;
import io.barcast.tensor.Compute;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Works one attempt of one job, renewing its lease meanwhile. */
public final class Worker implements Progress {
    static final Failure INTERRUPTED = new Failure(FailureReason.INTERRUPTED, "the worker was told to stop");
    /** The exit code of a worker that could not reach the database to say so itself; EX_TEMPFAIL of sysexits.h. */
    public static final int EXIT_UNAVAILABLE = 75;

    private static final long HEARTBEAT_MILLIS = 500;

    private final Lease lease;
    private final Jdbi jdbi;
    private final Leases leases;
    private final JobLogs logs;
    private final Supplier<Compute> compute;
    private final ProgressMeter meter = new ProgressMeter(System::nanoTime);
    private volatile boolean begun;

    public Worker(Lease lease, Jdbi jdbi, Supplier<Compute> compute) {
        this.lease = lease;
        this.jdbi = jdbi;
        this.leases = new Leases(jdbi, Leases.USUAL_TERM);
        this.logs = new JobLogs(jdbi);
        this.compute = compute;
    }

    /** What it means that a worker's process ended with this code while its attempt was still running. */
    static Failure failureOf(int exitCode) {
        return switch (exitCode) {
            case EXIT_UNAVAILABLE ->
                new Failure(FailureReason.DATABASE_UNAVAILABLE, "the worker could not reach the database");
            case 128 + 2, 128 + 15 -> INTERRUPTED;
            case 128 + 9 -> new Failure(FailureReason.CRASHED, "the worker was killed, perhaps for lack of memory");
            default -> new Failure(FailureReason.CRASHED, "the worker ended with exit code " + exitCode);
        };
    }

    /**
     * Returns whether the job succeeded.
     *
     * @param onLeaseLost is called from another thread if the job is cancelled or taken over; it should end the process
     */
    public boolean work(Runnable onLeaseLost) {
        begun = leases.begin(lease);
        if (!begun) {
            return false;
        }
        var finished = new AtomicBoolean();
        ScheduledExecutorService heart = Executors.newSingleThreadScheduledExecutor(Threads.daemon("heartbeat"));
        var unused = heart.scheduleWithFixedDelay(
                () -> {
                    if (!beat() && !finished.get()) {
                        onLeaseLost.run();
                    }
                },
                0,
                HEARTBEAT_MILLIS,
                TimeUnit.MILLISECONDS);
        try {
            JobSpec spec = JobSpec.of(new JobStore(jdbi).get(lease.job()).resolved());
            var context = new JobContext(lease.job(), new JobFiles(jdbi).of(lease.job()), this, compute);
            Publication publication = new Tasks(Stores.on(jdbi)).run(spec, context);
            report("publishing", 0, 1);
            leases.succeed(lease, transaction -> {
                Object result = publication.write(transaction);
                finished.set(true);
                return result;
            });
            return true;
        } catch (LeaseLostException e) {
            return false;
        } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
            finished.set(true);
            Failure failure = explain(e);
            log(failure.reason() == FailureReason.ERROR ? stackTrace(e) : failure.message());
            leases.fail(lease, failure);
            return false;
        } finally {
            heart.shutdown();
        }
    }

    /** Gives the job back to the queue, unless this process is not the one that works it. */
    public void interrupt() {
        if (begun) {
            leases.fail(lease, INTERRUPTED);
        }
    }

    @Override
    public void report(String phase, long done, long total) {
        meter.report(phase, done, total);
    }

    @Override
    public void log(String line) {
        whenReachable(() -> {
            logs.append(lease, line);
            return true;
        });
    }

    private boolean beat() {
        return whenReachable(() -> leases.renew(lease, meter.latest()));
    }

    /** Hours of training should not be lost to a database restart, so a write that can wait is skipped instead. */
    private static boolean whenReachable(BooleanSupplier write) {
        try {
            return write.getAsBoolean();
        } catch (JdbiException e) {
            return true;
        }
    }

    private static Failure explain(Throwable e) {
        String message = requireNonNullElse(e.getMessage(), e.toString());
        if (e instanceof InvalidInputException) {
            return new Failure(FailureReason.BAD_INPUT, message);
        }
        if (e instanceof DivergedException) {
            return new Failure(FailureReason.DIVERGED, message);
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

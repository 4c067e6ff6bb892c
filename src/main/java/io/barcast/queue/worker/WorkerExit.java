package io.barcast.queue.worker;

import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;

/** What a worker's exit code says, when it has not been able to end its attempt itself. */
public final class WorkerExit {
    /** The database could not be reached: EX_TEMPFAIL of sysexits.h. */
    public static final int UNAVAILABLE = 75;
    /** Its settings are wrong, or it does not know the database's schema: EX_CONFIG. */
    public static final int MISCONFIGURED = 78;
    /** It was told to stop. Never 0, which would complete a Kubernetes Job. */
    public static final int TERMINATED = 128 + 15;

    public static final Failure INTERRUPTED = new Failure(FailureReason.INTERRUPTED, "the worker was told to stop");

    private WorkerExit() {}

    public static Failure failureOf(int code) {
        return switch (code) {
            case UNAVAILABLE ->
                new Failure(FailureReason.DATABASE_UNAVAILABLE, "the worker could not reach the database");
            case MISCONFIGURED ->
                new Failure(
                        FailureReason.CRASHED,
                        "the worker refused its settings or the database's schema; see the job's log");
            case 128 + 2, TERMINATED -> INTERRUPTED;
            case 128 + 9 -> new Failure(FailureReason.CRASHED, "the worker was killed");
            default -> new Failure(FailureReason.CRASHED, "the worker ended with exit code " + code);
        };
    }
}

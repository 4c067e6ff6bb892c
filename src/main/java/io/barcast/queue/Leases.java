package io.barcast.queue;

import io.barcast.support.Json;
import java.time.Duration;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The job table as workers use it. All times are the database's, so no two clocks need agree. */
public record Leases(Jdbi jdbi, Duration term) {
    public static final Duration USUAL_TERM = Duration.ofSeconds(15);

    static final String HELD = "id = :job and attempt = :attempt and state = 'running'";
    /** Whether nothing stands before the outer query's {@code job}. */
    static final String UNBLOCKED = """
            not exists (select from job_dependency d join job b on b.id = d.after_id where d.job_id = job.id
                        and b.state != 'succeeded' and (d.must_succeed or b.state in ('queued', 'running')))
            """;

    /** True for the first worker that asks, so that an attempt started twice is worked once. */
    public boolean begin(Lease lease, String worker) {
        return jdbi.inTransaction(handle -> {
            if (!lock(handle, lease)
                    || handle.execute(
                                    "update job_attempt set worker = ?, begun_at = now() where job_id = ? and number = ? and worker is null",
                                    worker,
                                    lease.job(),
                                    lease.attempt())
                            == 0) {
                return false;
            }
            return renew(handle, lease, JobProgress.STARTING, /* moved= */ true);
        });
    }

    /**
     * Extends the lease and records progress. False if the lease is lost.
     *
     * @param moved whether any work was done since the last call; a worker can be alive and yet stuck
     */
    public boolean renew(Lease lease, JobProgress progress, boolean moved) {
        return jdbi.withHandle(handle -> renew(handle, lease, progress, moved));
    }

    public boolean isHeld(Lease lease) {
        return jdbi.withHandle(handle -> handle.createQuery("select exists (select from job where " + HELD + ")")
                .bindMethods(lease)
                .mapTo(Boolean.class)
                .one());
    }

    /**
     * Commits what {@code publish} writes together with the job's success, or else neither. The job's row is locked
     * only at the end, so heartbeats and cancelling go on meanwhile.
     *
     * @param publish returns the job's result
     */
    public void succeed(Lease lease, Function<Handle, ?> publish) {
        jdbi.useTransaction(handle -> {
            sign(handle, lease);
            String result = Json.write(publish.apply(handle));
            fence(handle, lease);
            handle.execute(
                    "update job set result = ?::json, progress = ?::json where id = ?",
                    result,
                    Json.write(JobProgress.DONE),
                    lease.job());
            Endings.finish(handle, lease.job(), JobState.SUCCEEDED, null);
        });
    }

    /** Ends the attempt, if it is still running, and queues the job again or fails it as the reason requires. */
    public void fail(Lease lease, Failure failure) {
        jdbi.useTransaction(handle -> Endings.endAttempt(handle, lease, failure, failure.reason().retry));
    }

    /** Marks a long transaction as this attempt's, for {@link #disconnect}. */
    static void sign(Handle transaction, Lease lease) {
        transaction.execute("select set_config('application_name', ?, true)", sessionName(lease));
    }

    /** Ends an attempt's open transactions, so that a frozen worker's locks hold up no other job. */
    static void disconnect(Handle handle, Lease lease) {
        handle.execute("""
                select pg_terminate_backend(pid) from pg_stat_activity
                where application_name = ? and datname = current_database() and usename = current_user
                """, sessionName(lease));
    }

    private static String sessionName(Lease lease) {
        return "barcast job " + lease.job() + " attempt " + lease.attempt();
    }

    /** Holds the lease until the transaction ends, or throws {@link LeaseLostException}. */
    static void fence(Handle transaction, Lease lease) {
        if (!lock(transaction, lease)) {
            throw new LeaseLostException(lease);
        }
    }

    /** The short time-out frees the row if this worker freezes while it holds it. */
    private static boolean lock(Handle transaction, Lease lease) {
        return transaction
                .createQuery("select set_config('idle_in_transaction_session_timeout', '10s', true) from job where "
                        + HELD + " for no key update")
                .bindMethods(lease)
                .mapTo(String.class)
                .findOne()
                .isPresent();
    }

    private boolean renew(Handle handle, Lease lease, JobProgress progress, boolean moved) {
        return handle.createUpdate("update job set lease_until = now() + make_interval(secs => :term), waiting = null,"
                                + " progress = :progress::json, progress_at = case when :moved then now() else progress_at end where "
                                + HELD)
                        .bindMethods(lease)
                        .bind("term", term.toMillis() / 1000.0)
                        .bind("progress", Json.write(progress))
                        .bind("moved", moved)
                        .execute()
                == 1;
    }
}

package io.barcast.queue;

import io.barcast.support.Json;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The ways in which jobs and attempts end, each within the caller's transaction. */
public final class Endings {
    private static final int LONGEST_BACK_OFF_SECONDS = 300;
    private static final int PROMPT_ATTEMPTS = 5;

    private Endings() {}

    /** Cancels the job and its shards, unless it has ended. */
    public static void cancel(Handle handle, long job) {
        finish(handle, job, JobState.CANCELLED, new Failure(FailureReason.CANCELLED, "the job was cancelled"));
    }

    static void fail(Handle handle, long job, Failure failure) {
        finish(handle, job, JobState.FAILED, failure);
    }

    /** Ends a job that has not ended yet, with its open attempt and its shards, and frees what only it needed. */
    static void finish(Handle handle, long job, JobState state, @Nullable Failure failure) {
        int changed = handle.createUpdate("""
                        update job set state = :state, failure = :failure::json, finished_at = clock_timestamp(),
                                       lease_until = null, waiting = null
                        where id = :job and state in ('queued', 'running')
                        """)
                .bind("job", job)
                .bind("state", state.label())
                .bind("failure", state == JobState.FAILED && failure != null ? Json.write(failure) : null)
                .execute();
        if (changed == 0) {
            return;
        }
        closeAttempt(handle, job, failure);
        JobFiles.discardSpent(handle);
        CheckpointStore.discard(handle, job);
        handle.select("select id from job where parent_id = ? and state in ('queued', 'running') order by id", job)
                .mapTo(Long.class)
                .list()
                .forEach(child -> cancel(handle, child));
    }

    /** Ends the attempt if it is still running, and queues the job again or fails it. */
    static void endAttempt(Handle handle, Lease lease, Failure failure, FailureReason.Retry retry) {
        record Budget(int faults, int retries) {}
        Optional<Budget> budget = handle.createQuery(
                        "select faults, retries from job where " + Leases.HELD + " for no key update")
                .bindMethods(lease)
                .map((row, unused) -> new Budget(row.getInt(1), row.getInt(2)))
                .findOne();
        if (budget.isEmpty()) {
            return;
        }
        boolean counts = retry == FailureReason.Retry.LIMITED;
        int faults = budget.get().faults() + (counts ? 1 : 0);
        if (retry == FailureReason.Retry.NEVER || faults > budget.get().retries()) {
            fail(handle, lease.job(), failure);
            return;
        }
        closeAttempt(handle, lease.job(), failure);
        // Attempts that use no retry must not spin either, as they would if workers could never reach the database.
        int recent = handle.select(
                        "select count(*) from job_attempt where job_id = ? and ended_at > now() - interval '1 hour'",
                        lease.job())
                .mapTo(Integer.class)
                .one();
        double backOff = Math.min(
                Math.pow(3, counts ? faults - 1 : Math.max(recent - PROMPT_ATTEMPTS, 0)), LONGEST_BACK_OFF_SECONDS);
        handle.execute("""
                update job set state = 'queued', faults = ?, progress = null, waiting = null, lease_until = null,
                               not_before = now() + make_interval(secs => ?)
                where id = ?
                """, faults, backOff, lease.job());
    }

    private static void closeAttempt(Handle handle, long job, @Nullable Failure failure) {
        handle.createUpdate("update job_attempt set ended_at = clock_timestamp(), failure = :failure::json"
                        + " where job_id = :job and ended_at is null")
                .bind("job", job)
                .bind("failure", failure == null ? null : Json.write(failure))
                .execute();
    }
}

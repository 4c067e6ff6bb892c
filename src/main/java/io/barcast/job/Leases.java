package io.barcast.job;

import io.barcast.support.Json;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The job table as dispatchers and workers use it. All times are the database's, so no two clocks need agree. */
public final class Leases {
    public static final Duration USUAL_TERM = Duration.ofSeconds(20);

    /** Crashes and lost leases that a job may have before it fails. */
    private static final int MOST_FAULTS = 3;

    private static final String HELD = "id = :job and attempt = :attempt and state = 'running'";

    private final Jdbi jdbi;
    private final double termSeconds;

    public Leases(Jdbi jdbi, Duration term) {
        this.jdbi = jdbi;
        this.termSeconds = term.toMillis() / 1000.0;
    }

    /** Starts an attempt at the oldest job that is due. */
    public Optional<Lease> claimNext() {
        return claim("not_before <= now()", null);
    }

    /** Starts an attempt at this job if it is waiting, even if it is reserved. */
    public Optional<Lease> claim(long job) {
        return claim("id = :job and (not_before <= now() or attempt = 0)", job);
    }

    private Optional<Lease> claim(String condition, @Nullable Long job) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                        with claimed as (
                            update job set state = 'running', attempt = attempt + 1, progress = :progress::json,
                                           lease_until = now() + make_interval(secs => :term)
                            where id = (select id from job where state = 'queued' and <condition>
                                        order by id limit 1 for no key update skip locked)
                            returning id, attempt)
                        insert into job_attempt (job_id, number) select id, attempt from claimed
                        returning job_id, number
                        """)
                .define("condition", condition)
                .bind("job", job)
                .bind("progress", Json.write(JobProgress.STARTING))
                .bind("term", termSeconds)
                .map((row, unused) -> new Lease(row.getLong(1), row.getInt(2)))
                .findOne());
    }

    /** True for the first process that asks, so that an attempt started twice is worked once. */
    public boolean begin(Lease lease) {
        return jdbi.withHandle(handle -> handle.execute(
                        "update job_attempt set begun = true where job_id = ? and number = ? and not begun and ended_at is null",
                        lease.job(),
                        lease.attempt()))
                == 1;
    }

    /** Extends the lease and records progress. False if the lease is lost. */
    public boolean renew(Lease lease, JobProgress progress) {
        return jdbi.withHandle(handle -> handle.createUpdate(
                                "update job set lease_until = now() + make_interval(secs => :term),"
                                        + " progress = :progress::json where " + HELD)
                        .bindMethods(lease)
                        .bind("term", termSeconds)
                        .bind("progress", Json.write(progress))
                        .execute())
                == 1;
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
            String result = Json.write(publish.apply(handle));
            int changed = handle.createUpdate("update job set state = 'succeeded', result = :result::json,"
                            + " progress = :progress::json, finished_at = clock_timestamp(), lease_until = null where "
                            + HELD)
                    .bindMethods(lease)
                    .bind("result", result)
                    .bind("progress", Json.write(JobProgress.DONE))
                    .execute();
            if (changed == 0) {
                throw new LeaseLostException(lease);
            }
            closeAttempt(handle, lease.job(), null);
            JobFiles.discardBars(handle, lease.job());
        });
    }

    /** Ends the attempt, if it is still running, and queues the job again or fails it as the reason requires. */
    public void fail(Lease lease, Failure failure) {
        jdbi.useTransaction(handle -> fail(handle, lease, failure));
    }

    /** Ends the attempts whose workers have gone silent. */
    public void expire() {
        var silent = new Failure(FailureReason.LEASE_EXPIRED, "the worker stopped reporting");
        jdbi.useTransaction(handle -> handle.createQuery("""
                        select id, attempt from job where state = 'running' and lease_until < now()
                        for no key update skip locked
                        """)
                .map((row, unused) -> new Lease(row.getLong(1), row.getInt(2)))
                .list()
                .forEach(lease -> fail(handle, lease, silent)));
    }

    private static void fail(Handle handle, Lease lease, Failure failure) {
        Optional<Integer> before = handle.createQuery("select faults from job where " + HELD + " for no key update")
                .bindMethods(lease)
                .mapTo(Integer.class)
                .findOne();
        if (before.isEmpty()) {
            return;
        }
        FailureReason.Retry retry = failure.reason().retry;
        int faults = before.get() + (retry == FailureReason.Retry.LIMITED ? 1 : 0);
        closeAttempt(handle, lease.job(), failure);
        if (retry != FailureReason.Retry.NEVER && faults < MOST_FAULTS) {
            handle.execute("""
                    update job set state = 'queued', faults = ?, progress = null, lease_until = null,
                                   not_before = now() + make_interval(secs => ?)
                    where id = ?
                    """, faults, 1 + faults, lease.job());
        } else {
            handle.execute("""
                    update job set state = 'failed', faults = ?, failure = ?::json, finished_at = now(), lease_until = null
                    where id = ?
                    """, faults, Json.write(failure), lease.job());
            JobFiles.discardBars(handle, lease.job());
        }
    }

    static void closeAttempt(Handle handle, long job, @Nullable Failure failure) {
        handle.createUpdate("update job_attempt set ended_at = clock_timestamp(), failure = :failure::json"
                        + " where job_id = :job and ended_at is null")
                .bind("job", job)
                .bind("failure", failure == null ? null : Json.write(failure))
                .execute();
    }
}

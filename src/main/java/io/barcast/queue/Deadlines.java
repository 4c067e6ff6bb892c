package io.barcast.queue;

import static java.util.Objects.requireNonNullElse;

import io.barcast.db.Rows;
import io.barcast.support.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import org.jdbi.v3.core.Jdbi;

/**
 * Ends the attempts that have gone silent, never begun, run too long or stopped moving.
 *
 * @param settling how long the database must have been in reach before silence is held against a worker
 */
public record Deadlines(Jdbi jdbi, Duration settling) {
    public static final Duration USUAL_SETTLING = Duration.ofSeconds(8);

    private record Overdue(Lease lease, Failure failure, FailureReason.Retry retry) {}

    /** Call it at least every few seconds. */
    public void enforce() {
        // A statement of its own, so that a frozen dispatcher never holds this row.
        jdbi.useHandle(handle -> handle.execute("""
                insert into lease_watch as w (checked_at, steady_since) values (now(), now())
                on conflict (one) do update
                set checked_at = now(),
                    steady_since = case when w.checked_at < greatest(now() - interval '5 seconds', pg_postmaster_start_time())
                                        then now() else w.steady_since end
                where w.checked_at < now() - interval '1 second'
                """));
        jdbi.useTransaction(handle -> handle.createQuery("""
                        select id, attempt, launcher, waiting, timeout_seconds, stall_seconds, worker is not null as begun,
                               lease_until < now() as silent,
                               begun_at + make_interval(secs => timeout_seconds) < now() as late,
                               lease_until - make_interval(secs => :term) < steady_since as excused
                        from job join job_attempt on job_id = id and number = attempt, lease_watch
                        where state = 'running' and steady_since + make_interval(secs => :settling) <= now()
                          and (lease_until < now()
                               or begun_at + make_interval(secs => timeout_seconds) < now()
                               or (worker is not null
                                   and greatest(progress_at, steady_since) + make_interval(secs => stall_seconds) < now()))
                        order by id for no key update of job skip locked
                        """)
                .bind("term", Leases.USUAL_TERM.toSeconds())
                .bind("settling", settling.toSeconds())
                .map((row, unused) -> overdue(row))
                .list()
                .forEach(overdue -> {
                    Leases.disconnect(handle, overdue.lease());
                    Endings.endAttempt(handle, overdue.lease(), overdue.failure(), overdue.retry());
                }));
    }

    private static Overdue overdue(ResultSet row) throws SQLException {
        Failure failure;
        if (!row.getBoolean("begun") && row.getString("launcher").equals(LauncherKind.KUBERNETES.label())) {
            Failure waiting = requireNonNullElse(
                    Rows.json(row, "waiting", Failure.class),
                    new Failure(FailureReason.NEVER_STARTED, "no reason is known"));
            failure = new Failure(waiting.reason(), "no worker began by the start deadline: " + waiting.message());
        } else if (row.getBoolean("silent")) {
            failure = new Failure(FailureReason.LEASE_EXPIRED, "the worker stopped reporting");
        } else if (row.getBoolean("late")) {
            failure = new Failure(
                    FailureReason.TIMED_OUT, "it ran longer than " + Text.duration(row.getLong("timeout_seconds")));
        } else {
            failure = new Failure(
                    FailureReason.STALLED, "it made no progress for " + Text.duration(row.getLong("stall_seconds")));
        }
        // A worker last heard before an outage may have died of it.
        boolean excused = failure.reason() == FailureReason.LEASE_EXPIRED && row.getBoolean("excused");
        return new Overdue(
                new Lease(row.getLong("id"), row.getInt("attempt")),
                failure,
                excused ? FailureReason.Retry.ALWAYS : failure.reason().retry);
    }
}

package io.barcast.queue;

import io.barcast.support.ConflictException;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * Queues a failed or cancelled job again under its own id, so that its schedule, its key and the jobs that name it
 * still mean it. Children that succeeded are not repeated.
 */
final class Retrying {
    private Retrying() {}

    static void retry(Handle handle, long id) {
        handle.execute("select from job where id = ? for no key update", id);
        requireRetriable(handle, JobStore.get(handle, id));
        handle.execute("""
                with recursive again (id) as (
                    select ?::bigint
                    union
                    select next.id from again, lateral (
                        select id from job where parent_id = again.id and state in ('failed', 'cancelled')
                        union all
                        select id from job_dependency join job on id = job_id
                        where after_id = again.id and failure ->> 'reason' = 'dependency-failed') next)
                update job set state = 'queued', faults = 0, not_before = now(), progress = null, failure = null,
                               finished_at = null
                where id in (select id from again) and state in ('failed', 'cancelled')
                """, id);
    }

    private static void requireRetriable(Handle handle, Job job) {
        if (job.state() != JobState.FAILED && job.state() != JobState.CANCELLED) {
            throw refusal(
                    job,
                    (job.state().isFinal() ? "has " : "is ") + job.state().label()
                            + "; only a failed or cancelled job can be retried");
        }
        if (job.parent() != null) {
            throw refusal(job, "is a part of job " + job.parent() + "; retry that one");
        }
        Optional<Long> needed = handle.select("""
                        select id from job_dependency join job on id = after_id
                        where job_id = ? and must_succeed and state in ('failed', 'cancelled')
                          and parent_id is distinct from job_id
                        order by id limit 1
                        """, job.id()).mapTo(Long.class).findOne();
        if (needed.isPresent()) {
            throw refusal(job, "needs job " + needed.get() + ", which did not succeed; retry that one first");
        }
        if (JobFiles.mayBeDiscarded(handle, job.id())) {
            throw refusal(job, "has no files any more; submit the " + job.kind() + " again");
        }
    }

    private static ConflictException refusal(Job job, String why) {
        return new ConflictException("job " + job.id() + " " + why);
    }
}

package io.barcast.queue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.Json;
import java.time.Instant;
import org.jdbi.v3.core.Handle;

/** Keeps a job queued while what it needs has not arrived. */
record Postponing(JobTypes types) {
    /** Whether the outer query's {@code job} may be planned now. */
    static final String DUE = "(waiting is null or not_before <= now())";

    private static final int LOOK_AGAIN_SECONDS = 20;
    private static final int SUPPLY_AGAIN_SECONDS = 600;

    /**
     * Within the caller's transaction. The first deadline stands, even if the job later asks for something newer.
     *
     * @throws InvalidInputException if the deadline has passed
     */
    void postpone(Handle handle, long job, NotYetException cause) {
        Instant deadline = handle.select("select (waiting ->> 'until')::timestamptz from job where id = ?", job)
                .mapTo(Instant.class)
                .findOne()
                .orElse(cause.deadline());
        int postponed = handle.createUpdate("""
                        update job set waiting = json_build_object('message', :message, 'until', :until::timestamptz),
                                       not_before = least(now() + make_interval(secs => :pause), :until::timestamptz)
                        where id = :job and now() < :until::timestamptz
                        """)
                .bind("job", job)
                .bind(
                        "message",
                        "until " + deadline + " at most, because "
                                + cause.fault().reason())
                .bind("until", deadline.toString())
                .bind("pause", LOOK_AGAIN_SECONDS)
                .execute();
        if (postponed == 0) {
            throw cause.fault();
        }
        handle.createQuery("""
                        select step.spec from job join job step using (schedule, slot)
                        where job.id = :job and step.id < job.id and step.kind = :kind and not exists (
                            select from job other where other.kind = :kind and other.spec::text = step.spec::text
                            and coalesce(other.finished_at, 'infinity') > now() - make_interval(secs => :pause))
                        order by step.id desc limit 1
                        """)
                .bind("job", job)
                .bind("kind", cause.supplier().label())
                .bind("pause", SUPPLY_AGAIN_SECONDS)
                .mapTo(String.class)
                .findOne()
                .ifPresent(spec -> Intake.insert(handle, types.read(Json.read(spec, ObjectNode.class))));
    }
}

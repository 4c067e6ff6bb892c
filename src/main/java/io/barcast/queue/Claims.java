package io.barcast.queue;

import io.barcast.support.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Starts attempts at jobs that are ready, highest priority first and then oldest first.
 *
 * @param startDeadline how long the attempt's worker may take to begin
 * @param limits the most jobs of each kind that may run at once, counted across all servers
 */
public record Claims(Jdbi jdbi, LauncherKind launcher, Duration startDeadline, Map<JobKind, Integer> limits) {

    /** Claims the next job, unless this many already run through this kind of launcher. */
    public Optional<Lease> next(int mostRunning) {
        return jdbi.inTransaction(handle -> {
            List<String> full = new ArrayList<>();
            if (!limits.isEmpty() || mostRunning < Integer.MAX_VALUE) {
                handle.execute("select pg_advisory_xact_lock(hashtext('barcast claim'))");
                List<Map.Entry<String, String>> running = handle.select("""
                                select kind, launcher from job join job_attempt on job_id = id and number = attempt
                                where state = 'running'
                                """)
                        .map((row, unused) -> Map.entry(row.getString(1), row.getString(2)))
                        .list();
                if (running.stream()
                                .filter(job -> job.getValue().equals(launcher.label()))
                                .count()
                        >= mostRunning) {
                    return Optional.empty();
                }
                limits.forEach((kind, most) -> {
                    if (running.stream()
                                    .filter(job -> job.getKey().equals(kind.label()))
                                    .count()
                            >= most) {
                        full.add(kind.label());
                    }
                });
            }
            return claim(
                    handle, "not_before <= now() and kind <> all (:full)", Map.of("full", full.toArray(String[]::new)));
        });
    }

    /** Claims this job, even if it is reserved, or else one of the jobs that it waits for. Limits do not apply. */
    public Optional<Lease> toward(long job) {
        return jdbi.withHandle(handle -> claim(handle, """
                (not_before <= now() or (id = :job and attempt = 0)) and id in (
                    with recursive needed (id) as (
                        select :job union select after_id from job_dependency join needed on job_id = needed.id)
                    select id from needed)
                """, Map.of("job", job)));
    }

    private Optional<Lease> claim(Handle handle, String condition, Map<String, ?> values) {
        return handle.createQuery("""
                        with claimed as (
                            update job set state = 'running', attempt = attempt + 1, progress = :progress::json,
                                           lease_until = now() + make_interval(secs => :deadline)
                            where id = (select id from job
                                        where state = 'queued' and resolved is not null and <unblocked> and <condition>
                                        order by priority desc, id limit 1 for no key update skip locked)
                            returning id, attempt)
                        insert into job_attempt (job_id, number, launcher) select id, attempt, :launcher from claimed
                        returning job_id, number
                        """)
                .define("unblocked", Leases.UNBLOCKED)
                .define("condition", condition)
                .bindMap(values)
                .bind("launcher", launcher.label())
                .bind("progress", Json.write(JobProgress.STARTING))
                .bind("deadline", startDeadline.toMillis() / 1000.0)
                .map((row, unused) -> new Lease(row.getLong(1), row.getInt(2)))
                .findOne();
    }
}

package io.barcast.queue;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.db.Rows;
import io.barcast.support.ConflictException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.NotFoundException;
import java.lang.reflect.RecordComponent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** The job table as users read, cancel and retry it. {@link Intake} adds jobs, and {@link Leases} is the workers' side. */
public final class JobStore {
    private static final String SELECT = """
            select id, kind, state, spec, resolved, progress, failure, parent_id, schedule, slot, created_at, finished_at,
                   %s as result,
                   case when state = 'running' then waiting ->> 'message'
                        when state <> 'queued' then null
                        when exists (BLOCKERS) then 'for job ' || (select min(id) from (BLOCKERS) b)
                        when waiting is not null then waiting ->> 'message'
                        when attempt > 0 and not_before > now() then 'for its next attempt'
                        else 'for a free worker' end as waiting,
                   (select coalesce(json_agg(json_build_object('number', number, 'worker', worker, 'startedAt', started_at,
                                                               'endedAt', ended_at, 'failure', a.failure) order by number), '[]')
                    from job_attempt a where job_id = job.id) as attempts
            from job
            """.replace("BLOCKERS", Intake.BLOCKERS);
    private static final String SELECT_WHOLE = SELECT.replace("%s", "result");
    private static final String SELECT_BRIEF = SELECT.replace("%s", "null");
    private static final Map<String, String> CONDITIONS = Map.of(
            "state", "state = :state",
            "kind", "kind = :kind",
            "schedule", "schedule = :schedule",
            "parent", "parent_id = :parent",
            "before", "id < :before");

    private final Jdbi jdbi;

    public JobStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    public Job get(long id) {
        return jdbi.withHandle(handle -> get(handle, id));
    }

    /** Those of these jobs that exist. */
    Map<Long, Job> getAll(long[] ids) {
        return jdbi.withHandle(handle -> handle.createQuery(SELECT_WHOLE + "where id = any (?)")
                .bind(0, ids)
                .map(JobStore::job)
                .collectToMap(Job::id, job -> job));
    }

    public JobPage list(JobQuery query) {
        String sql = query.filters().keySet().stream()
                .map(filter -> " and " + CONDITIONS.get(filter))
                .collect(Collectors.joining("", SELECT_BRIEF + "where true", " order by id desc limit :limit"));
        List<Job> jobs = jdbi.withHandle(handle -> handle.createQuery(sql)
                .bindMap(query.filters())
                .bind("limit", query.limit() + 1)
                .map(JobStore::job)
                .list());
        return jobs.size() > query.limit()
                ? new JobPage(
                        jobs.subList(0, query.limit()),
                        jobs.get(query.limit() - 1).id())
                : new JobPage(jobs, null);
    }

    /** A job's children, with their results. */
    public List<Job> children(long id) {
        return jdbi.withHandle(handle -> handle.select(SELECT_WHOLE + "where parent_id = ? order by id", id)
                .map(JobStore::job)
                .list());
    }

    /** Takes effect at once: a worker still running can publish nothing, and stops at its next heartbeat. */
    public Job cancel(long id) {
        return jdbi.inTransaction(handle -> {
            Endings.cancel(handle, id);
            Job job = get(handle, id);
            if (job.state() != JobState.CANCELLED) {
                throw new ConflictException(
                        "job " + id + " has already " + job.state().label());
            }
            return job;
        });
    }

    /** See {@link Retrying}. */
    public Job retry(long id) {
        return jdbi.inTransaction(handle -> {
            Retrying.retry(handle, id);
            return get(handle, id);
        });
    }

    static Job get(Handle handle, long id) {
        return handle.select(SELECT_WHOLE + "where id = ?", id)
                .map(JobStore::job)
                .findOne()
                .orElseThrow(() -> unknown(id));
    }

    static NotFoundException unknown(long id) {
        return new NotFoundException("there is no job " + id);
    }

    private static Job job(ResultSet row, StatementContext unused) throws SQLException {
        return new Job(
                row.getLong("id"),
                new JobKind(row.getString("kind")),
                Labelled.parse(JobState.class, row.getString("state")),
                requireNonNull(StoredObject.of(row.getString("spec"))),
                StoredObject.of(row.getString("resolved")),
                row.getString("waiting"),
                Rows.json(row, "progress", JobProgress.class),
                List.of(Json.read(row.getString("attempts"), Job.Attempt[].class)),
                StoredObject.of(row.getString("result")),
                Rows.json(row, "failure", Failure.class),
                row.getObject("parent_id", Long.class),
                row.getString("schedule"),
                Rows.instant(row, "slot"),
                requireNonNull(Rows.instant(row, "created_at")),
                Rows.instant(row, "finished_at"));
    }

    /** Jobs of this kind that have succeeded, newest first. Of each result, only the fields of {@code part} are read. */
    <T extends Record> List<FinishedJob<T>> succeeded(JobKind kind, @Nullable Long before, int limit, Class<T> part) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                        select id, finished_at, (select json_object_agg(key, value) from json_each(result) where key = any (:fields)) as result
                        from job where kind = :kind and state = 'succeeded' and id < :before order by id desc limit :limit
                        """)
                .bind("kind", kind.label())
                .bind("before", requireNonNullElse(before, Long.MAX_VALUE))
                .bind("limit", limit)
                .bindArray(
                        "fields",
                        String.class,
                        Arrays.stream(part.getRecordComponents())
                                .map(RecordComponent::getName)
                                .toList())
                .map((row, unused) -> new FinishedJob<>(
                        row.getLong("id"),
                        requireNonNull(Rows.instant(row, "finished_at")),
                        requireNonNull(Rows.json(row, "result", part))))
                .list());
    }

    /** Counts up to {@code most}, so that it reads a bounded stretch of an index. */
    int count(String condition, int most) {
        return jdbi.withHandle(handle -> handle.select(
                        "select count(*) from (select from job where " + condition + " limit ?) found", most)
                .mapTo(Integer.class)
                .one());
    }
}

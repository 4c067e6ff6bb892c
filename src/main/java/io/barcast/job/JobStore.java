package io.barcast.job;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.ConflictException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.NotFoundException;
import io.barcast.support.Source;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** The job table as users meet it. {@link Leases} is the workers' side. */
public final class JobStore {
    private static final String SELECT = """
            select id, kind, state, spec, resolved, progress, failure, created_at, finished_at, %s as result,
                   (select coalesce(json_agg(json_build_object(
                               'number', number, 'startedAt', started_at, 'endedAt', ended_at, 'failure', a.failure)
                               order by number), '[]')
                    from job_attempt a where job_id = job.id) as attempts
            from job
            """;
    private static final String SELECT_WHOLE = SELECT.replace("%s", "result");
    private static final String SELECT_BRIEF = SELECT.replace("%s", "null");

    private final Jdbi jdbi;

    public JobStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /**
     * Records a job together with its files.
     *
     * @param reserved whether the caller means to work it; dispatchers then leave it alone for one lease's time
     */
    public Job add(JobSpec spec, JobSpec resolved, List<Source> files, boolean reserved) {
        return jdbi.inTransaction(handle -> {
            long id = handle.select("""
                            insert into job (kind, state, spec, resolved) values (?, 'queued', ?::json, ?::json)
                            returning id
                            """, spec.kind().label(), Json.write(spec), Json.write(resolved))
                    .mapTo(Long.class)
                    .one();
            JobFiles.attach(handle, id, files);
            if (reserved) {
                handle.execute(
                        "update job set not_before = clock_timestamp() + make_interval(secs => ?) where id = ?",
                        Leases.USUAL_TERM.toSeconds(),
                        id);
            }
            return get(handle, id);
        });
    }

    public Job get(long id) {
        return jdbi.withHandle(handle -> get(handle, id));
    }

    public JobPage list(JobQuery query) {
        String sql = SELECT_BRIEF + "where id < :before"
                + (query.state() == null ? "" : " and state = :state")
                + (query.kind() == null ? "" : " and kind = :kind")
                + " order by id desc limit :limit";
        List<Job> jobs = jdbi.withHandle(handle -> handle.createQuery(sql)
                .bind("before", requireNonNullElse(query.before(), Long.MAX_VALUE))
                .bind("state", query.state() == null ? null : query.state().label())
                .bind("kind", query.kind() == null ? null : query.kind().label())
                .bind("limit", query.limit() + 1)
                .map(JobStore::job)
                .list());
        return jobs.size() > query.limit()
                ? new JobPage(
                        jobs.subList(0, query.limit()),
                        jobs.get(query.limit() - 1).id())
                : new JobPage(jobs, null);
    }

    /** Takes effect at once: a worker still running can publish nothing, and stops at its next heartbeat. */
    public Job cancel(long id) {
        return jdbi.inTransaction(handle -> {
            int changed = handle.execute("""
                    update job set state = 'cancelled', finished_at = now(), lease_until = null
                    where id = ? and state in ('queued', 'running')
                    """, id);
            if (changed > 0) {
                Leases.closeAttempt(handle, id, new Failure(FailureReason.CANCELLED, "the job was cancelled"));
                JobFiles.discardBars(handle, id);
            }
            Job job = get(handle, id);
            if (job.state() != JobState.CANCELLED) {
                throw new ConflictException(
                        "job " + id + " has already " + job.state().label());
            }
            return job;
        });
    }

    private static Job get(Handle handle, long id) {
        return handle.select(SELECT_WHOLE + "where id = ?", id)
                .map(JobStore::job)
                .findOne()
                .orElseThrow(() -> new NotFoundException("there is no job " + id));
    }

    private static Job job(ResultSet row, StatementContext unused) throws SQLException {
        OffsetDateTime finished = row.getObject("finished_at", OffsetDateTime.class);
        return new Job(
                row.getLong("id"),
                Labelled.parse(JobKind.class, row.getString("kind")),
                Labelled.parse(JobState.class, row.getString("state")),
                Json.read(row.getString("spec"), JsonNode.class),
                Json.read(row.getString("resolved"), JsonNode.class),
                optional(row.getString("progress"), JobProgress.class),
                List.of(Json.read(row.getString("attempts"), Job.Attempt[].class)),
                optional(row.getString("result"), ObjectNode.class),
                optional(row.getString("failure"), Failure.class),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                finished == null ? null : finished.toInstant());
    }

    private static <T> @Nullable T optional(@Nullable String json, Class<T> type) {
        return json == null ? null : Json.read(json, type);
    }
}

package io.barcast.queue;

import static java.util.Objects.requireNonNullElse;

import io.barcast.db.UnavailableException;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Adds jobs to the queue. A job is resolved when it is submitted, so that a bad one is refused, unless it waits for
 * other jobs or comes from a schedule: what it needs may not exist yet, so it is resolved when its turn comes.
 * One that lacks what may yet arrive is {@linkplain NotYetException postponed}.
 */
public final class Intake {
    /** The unfinished jobs that the outer query's {@code job} waits for. */
    static final String BLOCKERS = "select b.id from job_dependency d join job b on b.id = d.after_id"
            + " where d.job_id = job.id and b.state in ('queued', 'running')";

    private static final int USUAL_RETRIES = 3;
    private static final int USUAL_STALL_SECONDS = 1800;
    private static final int PREPARED_AT_ONCE = 50;

    /** What planning a job has come to, ready to be written in a transaction. */
    private interface Planned {
        void record(Handle handle, long id);
    }

    private final Jdbi jdbi;
    private final Tasks tasks;

    public Intake(Jdbi jdbi, Tasks tasks) {
        this.jdbi = jdbi;
        this.tasks = tasks;
    }

    /**
     * Records a job together with its files and child jobs.
     *
     * @param reserved whether the caller means to work it; dispatchers then leave it alone for one lease's time
     */
    public Job submit(Submission submission, boolean reserved) {
        String key = submission.key();
        byte[] hash = key == null ? new byte[0] : submission.hash();
        // A repeat gets its job even if the spec would no longer resolve.
        Optional<Job> earlier = key == null ? Optional.empty() : jdbi.withHandle(handle -> repeated(handle, key, hash));
        if (earlier.isPresent()) {
            return earlier.get();
        }
        JobRequest request = submission.request();
        Planned planned = request.options().dependencies().isEmpty() ? plan(request, submission.files()) : null;
        return jdbi.inTransaction(handle -> {
            if (key != null) {
                handle.execute("select pg_advisory_xact_lock(hashtext('barcast key'), hashtext(?))", key);
                Optional<Job> raced = repeated(handle, key, hash);
                if (raced.isPresent()) {
                    return raced.get();
                }
            }
            long id = insert(handle, request);
            JobFiles.attach(handle, id, submission.files());
            if (planned != null) {
                planned.record(handle, id);
            }
            if (key != null) {
                handle.execute("update job set idempotency_key = ?, request_hash = ? where id = ?", key, hash, id);
            }
            if (reserved) {
                handle.execute(
                        "update job set not_before = clock_timestamp() + make_interval(secs => ?) where id = ?",
                        Leases.USUAL_TERM.toSeconds(),
                        id);
            }
            return JobStore.get(handle, id);
        });
    }

    /** Adds an unresolved job within the caller's transaction, and returns its id. */
    public static long insert(Handle handle, JobRequest request) {
        JobOptions options = request.options();
        long id = handle.createQuery("""
                        insert into job (kind, state, spec, priority, retries, timeout_seconds, stall_seconds, discards_files)
                        values (:kind, 'queued', :spec::json, :priority, :retries, :timeout, :stall, :discards) returning id
                        """)
                .bind("kind", request.spec().kind().label())
                .bind("spec", Json.write(request.toJson()))
                .bind("priority", requireNonNullElse(options.priority(), 0))
                .bind("retries", requireNonNullElse(options.retries(), USUAL_RETRIES))
                .bind("discards", request.spec().fileUse() == JobSpec.FileUse.DISCARDED)
                .bind("timeout", options.timeoutSeconds())
                .bind("stall", requireNonNullElse(options.stallSeconds(), USUAL_STALL_SECONDS))
                .mapTo(Long.class)
                .one();
        for (long other : Set.copyOf(options.dependencies())) {
            // Only earlier jobs can be named, so dependencies form no circle.
            InvalidInputException.require(
                    other < id && depend(handle, id, other, /* mustSucceed= */ true),
                    "after",
                    "there is no job " + other);
        }
        return id;
    }

    /** Makes a job wait for another; false if there is no such job. */
    public static boolean depend(Handle handle, long job, long after, boolean mustSucceed) {
        return handle.execute(
                        "insert into job_dependency select ?, id, ? from job where id = ?", job, mustSucceed, after)
                == 1;
    }

    /** Fails the jobs whose dependencies have, and resolves those whose turn has come. */
    public void prepare() {
        int done = 0;
        while (done++ < PREPARED_AT_ONCE && jdbi.inTransaction(handle -> failNext(handle) || resolveNext(handle))) {
            // Each job has a transaction of its own.
        }
    }

    private static boolean failNext(Handle handle) {
        record Doomed(long id, String why) {}
        Optional<Doomed> doomed = handle.select("""
                        select job.id, 'job ' || b.id || coalesce(' failed: ' || (b.failure ->> 'message'), ' was cancelled')
                        from job join job_dependency d on d.job_id = job.id join job b on b.id = d.after_id
                        where job.state = 'queued' and d.must_succeed and b.state in ('failed', 'cancelled')
                        limit 1 for no key update of job skip locked
                        """)
                .map((row, unused) -> new Doomed(row.getLong(1), row.getString(2)))
                .findOne();
        doomed.ifPresent(
                job -> Endings.fail(handle, job.id(), new Failure(FailureReason.DEPENDENCY_FAILED, job.why())));
        return doomed.isPresent();
    }

    private boolean resolveNext(Handle handle) {
        Optional<Long> next = handle.select(
                        "select id from job where state = 'queued' and resolved is null and " + Postponing.DUE + " and "
                                + Leases.UNBLOCKED + " order by id limit 1 for no key update skip locked")
                .mapTo(Long.class)
                .findOne();
        next.ifPresent(id -> {
            try {
                JobRequest request = tasks.types().read(JobStore.get(handle, id).spec());
                plan(request, new JobFiles(jdbi).of(id)).record(handle, id);
            } catch (RuntimeException e) {
                if (UnavailableException.behind(e).isPresent()) {
                    throw e;
                }
                // Whatever is wrong with this job must not hold up those behind it.
                boolean input = e instanceof InvalidInputException;
                Endings.fail(
                        handle,
                        id,
                        new Failure(
                                input ? FailureReason.BAD_INPUT : FailureReason.ERROR,
                                input ? String.valueOf(e.getMessage()) : e.toString()));
            }
        });
        return next.isPresent();
    }

    private Planned plan(JobRequest request, List<Source> files) {
        try {
            JobPlan plan = tasks.plan(request.spec(), files);
            return (handle, id) -> record(handle, id, request.options(), plan);
        } catch (NotYetException e) {
            return (handle, id) -> new Postponing(tasks.types()).postpone(handle, id, e);
        }
    }

    private void record(Handle handle, long id, JobOptions options, JobPlan plan) {
        handle.execute("update job set resolved = ?::json, waiting = null where id = ?", Json.write(plan), id);
        List<Long> children = new ArrayList<>();
        for (ChildJob part : tasks.split(id, plan, options.shardCount())) {
            long child = insert(handle, new JobRequest(part.spec(), options.forChild()));
            JobPlan ready = part.after().isEmpty() ? tasks.plan(part.spec(), List.of()) : null;
            handle.execute(
                    "update job set resolved = ?::json, parent_id = ? where id = ?",
                    Json.writeOrNull(ready),
                    id,
                    child);
            part.after().forEach(earlier -> depend(handle, child, children.get(earlier), /* mustSucceed= */ true));
            depend(handle, id, child, part.needed());
            children.add(child);
        }
    }

    private static Optional<Job> repeated(Handle handle, String key, byte[] hash) {
        return handle.select("select id, request_hash = ? from job where idempotency_key = ?", hash, key)
                .map((row, unused) -> {
                    if (!row.getBoolean(2)) {
                        throw new ConflictException("this Idempotency-Key belongs to job " + row.getLong(1)
                                + ", which has another spec or other files");
                    }
                    return row.getLong(1);
                })
                .findOne()
                .map(id -> JobStore.get(handle, id));
    }
}

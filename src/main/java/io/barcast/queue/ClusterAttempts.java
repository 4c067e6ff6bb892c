package io.barcast.queue;

import io.barcast.db.Rows;
import io.barcast.support.Json;
import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** What the Kubernetes launcher keeps in the database, so that any replica can carry on another's work. */
public record ClusterAttempts(Jdbi jdbi) {

    /**
     * An attempt whose Kubernetes Job may still exist.
     *
     * @param worker the pod that began it
     * @param secondsSinceEnd null while it runs
     */
    public record Entry(
            Lease lease,
            boolean launched,
            @Nullable String worker,
            @Nullable Long secondsSinceEnd,
            @Nullable Failure failure) {}

    /** Runs {@code work} on the unreleased attempts, unless another replica is doing so. */
    public void whileLeading(Consumer<List<Entry>> work) {
        jdbi.useTransaction(handle -> {
            if (handle.select("select pg_try_advisory_xact_lock(hashtext('barcast cluster'))")
                    .mapTo(Boolean.class)
                    .one()) {
                // A frozen leader must give way.
                handle.execute("set local idle_in_transaction_session_timeout = '60s'");
                work.accept(handle.select("""
                                select job_id, number, launched, worker, failure,
                                       extract(epoch from now() - ended_at)::bigint as since
                                from job_attempt where launcher = 'kubernetes' and not released order by job_id, number
                                """)
                        .map((row, unused) -> new Entry(
                                new Lease(row.getLong("job_id"), row.getInt("number")),
                                row.getBoolean("launched"),
                                row.getString("worker"),
                                row.getObject("since", Long.class),
                                Rows.json(row, "failure", Failure.class)))
                        .list());
            }
        });
    }

    public void markLaunched(Lease lease) {
        update("update job_attempt set launched = true where job_id = :job and number = :attempt", lease);
    }

    public void markReleased(Lease lease) {
        update("update job_attempt set released = true where job_id = :job and number = :attempt", lease);
    }

    /** Says why no worker has begun. It becomes the job's failure if the start deadline passes. */
    public void explainWait(Lease lease, Failure why) {
        jdbi.useHandle(handle -> handle.createUpdate(
                        "update job set waiting = :why::json where " + Leases.HELD
                                + " and waiting::text is distinct from :why"
                                + " and exists (select from job_attempt where job_id = :job and number = :attempt and worker is null)")
                .bindMethods(lease)
                .bind("why", Json.write(why))
                .execute());
    }

    private void update(String sql, Lease lease) {
        jdbi.useHandle(handle -> handle.createUpdate(sql).bindMethods(lease).execute());
    }
}

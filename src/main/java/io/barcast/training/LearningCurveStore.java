package io.barcast.training;

import io.barcast.db.UnavailableException;
import io.barcast.forecast.LearningCurve;
import io.barcast.queue.Lease;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** The learning curve of each attempt at a training job, until the job succeeds and its result holds the curve. */
record LearningCurveStore(Jdbi jdbi) {
    void add(Lease lease, LearningCurve.Point point) {
        try {
            jdbi.useHandle(handle -> handle.createUpdate("""
                            insert into learning_point select id, attempt, :step, :trainLoss::float8, :validationLoss
                            from job where id = :job and attempt = :attempt and state = 'running' on conflict do nothing
                            """)
                    .bindMethods(lease)
                    .bindMethods(point)
                    .execute());
        } catch (JdbiException e) {
            // Training goes on through an outage, and its result will have the point.
            if (UnavailableException.behind(e).isEmpty()) {
                throw e;
            }
        }
    }

    /** Of the job's latest attempt; empty while the job waits for another. */
    List<LearningCurve.Point> latest(long job) {
        return jdbi.withHandle(handle -> handle.select("""
                        select step, train_loss, validation_loss from learning_point p join job on id = job_id
                        where id = ? and p.attempt = job.attempt and state <> 'queued' order by step
                        """, job)
                .map((row, unused) ->
                        new LearningCurve.Point(row.getInt(1), row.getObject(2, Double.class), row.getDouble(3)))
                .list());
    }

    static void discard(Handle transaction, long job) {
        transaction.execute("delete from learning_point where job_id = ?", job);
    }
}

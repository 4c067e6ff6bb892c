package io.barcast.queue;

import java.time.Duration;
import org.jdbi.v3.core.Jdbi;

/** Deletes what ended jobs no longer need. The jobs themselves, and their results, stay. */
public record Retention(Jdbi jdbi, Duration logs) {

    public void sweep() {
        jdbi.useHandle(handle -> {
            handle.execute("""
                    with cutoff as (select now() - make_interval(secs => ?) as time)
                    delete from job_log using job, cutoff
                    where job.id = job_id and job_log.time < cutoff.time and finished_at < cutoff.time
                    """, logs.toSeconds());
            handle.execute("""
                    delete from blob where id in (
                        select blob_id from checkpoint join job on job.id = job_id where finished_at is not null)
                    """);
        });
    }
}

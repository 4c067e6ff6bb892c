package io.barcast.queue;

import io.barcast.db.Blobs;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Each running job's latest checkpoint. A new one replaces the old in one transaction, so there is always a whole one. */
public record CheckpointStore(Jdbi jdbi) {

    /** Writes in chunks on a connection of its own, and touches the job's row, which heartbeats need, only at the end. */
    public void save(Lease lease, InputStream bytes) throws IOException {
        jdbi.useTransaction(handle -> {
            Leases.sign(handle, lease);
            long blob = Blobs.write(handle, bytes);
            Optional<Long> old = find(handle, lease.job());
            if (old.isPresent()) {
                handle.execute("delete from blob where id = ?", old.get());
            }
            Leases.fence(handle, lease);
            handle.execute("insert into checkpoint (job_id, blob_id) values (?, ?)", lease.job(), blob);
            // Retries guard against a job that gets nowhere, and this one is getting somewhere.
            handle.execute("update job set faults = 0 where id = ?", lease.job());
        });
    }

    public Optional<InputStream> open(long job) {
        return jdbi.withHandle(handle -> find(handle, job)).map(blob -> Blobs.read(jdbi, blob));
    }

    /** One that a worker is replacing just now is left for {@link Retention}, so that ending a job never waits. */
    static void discard(Handle handle, long job) {
        handle.execute("""
                delete from blob where id in (
                    select id from blob where id = (select blob_id from checkpoint where job_id = ?) for update skip locked)
                """, job);
    }

    private static Optional<Long> find(Handle handle, long job) {
        return handle.select("select blob_id from checkpoint where job_id = ?", job)
                .mapTo(Long.class)
                .findOne();
    }
}

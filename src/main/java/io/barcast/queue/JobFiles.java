package io.barcast.queue;

import io.barcast.db.Blobs;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The files submitted with a job. They are kept in the database, so any worker on any machine can read them. */
public final class JobFiles {
    public static final int MOST_FILES = 20_000;

    /** A job that discards its files, and has used them, has refused them, or has gone without a retry for a week. */
    private static final String SPENT = "discards_files and (state = 'succeeded' or failure ->> 'reason' = 'bad-input'"
            + " or finished_at < now() - interval '7 days')";

    private final Jdbi jdbi;

    public JobFiles(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    public List<Source> of(long job) {
        return jdbi.withHandle(handle -> handle.select(
                        "select name, blob_id from job_file where job_id = ? order by position", job)
                .map((row, unused) -> {
                    long blob = row.getLong("blob_id");
                    return new Source(row.getString("name"), () -> Blobs.read(jdbi, blob));
                })
                .list());
    }

    static void attach(Handle handle, long job, List<Source> files) {
        for (int position = 0; position < files.size(); position++) {
            try (InputStream in = files.get(position).open()) {
                handle.execute(
                        "insert into job_file (job_id, position, name, blob_id) values (?, ?, ?, ?)",
                        job,
                        position,
                        Text.printable(files.get(position).name()),
                        Blobs.write(handle, in));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Deletes the files that no retry will read. */
    static void discardSpent(Handle handle) {
        handle.execute("""
                delete from blob where id in (
                    select blob_id from job_file join job on job.id = job_id
                    where <spent> for no key update of job skip locked)
                """.replace("<spent>", SPENT));
    }

    /** Whether the job may have had files that are gone. Run again without them, it would do other work. */
    static boolean mayBeDiscarded(Handle handle, long job) {
        return handle.select(
                        "select exists (select from job where id = ? and schedule is null and " + SPENT
                                + " and not exists (select from job_file where job_id = job.id))",
                        job)
                .mapTo(Boolean.class)
                .one();
    }
}

package io.barcast.job;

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

    /** An ingest's files are of no use once it has ended. A backtest's signals stay, as the record of what it traded. */
    static void discardBars(Handle handle, long job) {
        handle.execute("""
                delete from blob where id in (
                    select blob_id from job_file join job on job.id = job_id where job_id = ? and kind = 'ingest')
                """, job);
    }
}

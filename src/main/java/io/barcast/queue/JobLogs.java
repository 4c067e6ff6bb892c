package io.barcast.queue;

import static java.util.Objects.requireNonNull;

import io.barcast.db.Rows;
import io.barcast.support.Text;
import java.util.List;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;

/** Jobs' logs, which outlive their workers. */
public final class JobLogs {
    public static final int PAGE = 1000;

    private static final int LONGEST_LINE = 20_000;

    private final Jdbi jdbi;

    public JobLogs(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    /** Adds to the log, unless a later attempt has begun. Returns whether it did. */
    public boolean append(Lease lease, String text) {
        return insert(lease, text, "select id, attempt, ? from job where id = ? and attempt = ?");
    }

    /** Keeps what a worker printed before it ended badly, but for its echoes of this log. */
    public void appendOutput(Lease lease, String output) {
        String text = output.lines()
                .filter(line -> !line.startsWith("{\"timestamp\""))
                .collect(Collectors.joining("\n"))
                .strip();
        if (!text.isEmpty()) {
            insert(lease, text, "select job_id, number, ? from job_attempt where job_id = ? and number = ?");
        }
    }

    private boolean insert(Lease lease, String text, String row) {
        String line = Text.printable(text.substring(0, Math.min(text.length(), LONGEST_LINE)));
        return jdbi.withHandle(handle -> handle.execute(
                        "insert into job_log (job_id, attempt, text) " + row, line, lease.job(), lease.attempt()))
                == 1;
    }

    /** Up to {@link #PAGE} lines that follow the one with id {@code after}. */
    public List<LogLine> read(long job, long after) {
        return lines("select * from job_log where job_id = ? and id > ? order by id limit ?", job, after, PAGE);
    }

    /** The last lines, oldest first. */
    List<LogLine> last(long job, int most) {
        return lines(
                "select * from (select * from job_log where job_id = ? order by id desc limit ?) last order by id",
                job,
                most);
    }

    private List<LogLine> lines(String sql, Object... values) {
        return jdbi.withHandle(handle -> handle.select(sql, values)
                .map((row, unused) -> new LogLine(
                        row.getLong("id"),
                        row.getInt("attempt"),
                        requireNonNull(Rows.instant(row, "time")),
                        row.getString("text")))
                .list());
    }
}

package io.barcast.queue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;

/** The queue's state in numbers, for monitoring. */
public record QueueFigures(Jdbi jdbi) {
    /** One value, and the labels that say what it counts. */
    public record Figure(Map<String, String> labels, double value) {}

    public List<Figure> jobs() {
        return figures("select count(*), kind, state from job group by kind, state");
    }

    /** How long the oldest job that has no worker has existed; 0 if there is none. Jobs behind others do not count. */
    public List<Figure> oldestWait() {
        return figures("""
                select coalesce(extract(epoch from now() - min(greatest(created_at,
                           (select max(ended_at) from job_attempt where job_id = job.id),
                           (select max(b.finished_at) from job_dependency d join job b on b.id = d.after_id where d.job_id = job.id)))), 0)
                from job where (state = 'running' and waiting is not null) or state = 'queued' and
                """ + Leases.UNBLOCKED);
    }

    public List<Figure> failedJobs() {
        return byReason("select count(*), failure ->> 'reason' as reason from job where state = 'failed' group by 2");
    }

    public List<Figure> failedAttempts() {
        return byReason(
                "select count(*), failure ->> 'reason' as reason from job_attempt where failure is not null group by 2");
    }

    /** With a zero for each reason that has not occurred, so that its first failure shows as a rise. */
    private List<Figure> byReason(String sql) {
        Map<Map<String, String>, Double> counts =
                figures(sql).stream().collect(Collectors.toMap(Figure::labels, Figure::value));
        return Arrays.stream(FailureReason.values())
                .map(reason -> Map.of("reason", reason.label()))
                .map(labels -> new Figure(labels, counts.getOrDefault(labels, 0.0)))
                .toList();
    }

    /** The first column is the value, and the others are labels. */
    private List<Figure> figures(String sql) {
        return jdbi.withHandle(handle -> handle.select(sql)
                .map((row, unused) -> {
                    Map<String, String> labels = new HashMap<>();
                    for (int column = 2; column <= row.getMetaData().getColumnCount(); column++) {
                        labels.put(row.getMetaData().getColumnLabel(column), row.getString(column));
                    }
                    return new Figure(labels, row.getDouble(1));
                })
                .list());
    }
}

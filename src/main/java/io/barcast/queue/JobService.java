package io.barcast.queue;

import java.util.ArrayList;
import java.util.List;

/** What users do with jobs, whether on a database or through a server. */
public interface JobService {
    /** Checks the spec against what is stored, and queues it. */
    Job submit(Submission submission);

    Job get(long id);

    JobPage list(JobQuery query);

    Job cancel(long id);

    /** Queues a failed or cancelled job again under the same id, with the jobs that failed for want of it. */
    Job retry(long id);

    /** Up to {@link JobLogs#PAGE} lines that follow the one with id {@code after}. */
    List<LogLine> logs(long id, long after);

    default List<LogLine> allLogs(long id, long after) {
        List<LogLine> lines = new ArrayList<>();
        List<LogLine> page;
        do {
            page = logs(
                    id, lines.isEmpty() ? after : lines.get(lines.size() - 1).id());
            lines.addAll(page);
        } while (page.size() == JobLogs.PAGE);
        return lines;
    }
}

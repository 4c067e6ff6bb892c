package io.barcast.app;

import io.barcast.job.Job;
import io.barcast.job.JobPage;
import io.barcast.job.JobQuery;
import io.barcast.job.JobSpec;
import io.barcast.job.LogLine;
import io.barcast.report.Download;
import io.barcast.report.Export;
import io.barcast.support.Source;
import java.util.List;

/** What users do with jobs, whether on a database or through a server. */
public interface JobService {
    /** Checks the spec against what is stored, and queues it. */
    Job submit(JobSpec spec, List<Source> files);

    Job get(long id);

    JobPage list(JobQuery query);

    Job cancel(long id);

    /** Up to {@link JobLogs#PAGE} lines that follow the one with id {@code after}. */
    List<LogLine> logs(long id, long after);

    Download export(long id, Export what);
}

package io.barcast.queue;

import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The jobs of a database. */
public final class StoredJobs implements JobService {
    /** Counts stop here. */
    public static final int MOST_COUNTED = 1000;

    private final JobStore store;
    private final JobLogs logs;
    private final Dispatchers dispatchers;
    private final Intake intake;
    private final Consumer<JobRequest> check;

    /** {@code check} refuses a job that this installation cannot run. */
    public StoredJobs(Jdbi jdbi, Intake intake, Consumer<JobRequest> check) {
        this.store = new JobStore(jdbi);
        this.logs = new JobLogs(jdbi);
        this.dispatchers = new Dispatchers(jdbi);
        this.intake = intake;
        this.check = check;
    }

    @Override
    public Job submit(Submission submission) {
        check.accept(submission.request());
        return intake.submit(submission, /* reserved= */ false);
    }

    /** Like {@link #submit}, for a job that the caller will work itself. */
    public Job reserve(Submission submission) {
        check.accept(submission.request());
        return intake.submit(submission, /* reserved= */ true);
    }

    @Override
    public Job get(long id) {
        return store.get(id);
    }

    @Override
    public JobPage list(JobQuery query) {
        return store.list(query);
    }

    @Override
    public Job cancel(long id) {
        return store.cancel(id);
    }

    @Override
    public Job retry(long id) {
        return store.retry(id);
    }

    @Override
    public List<LogLine> logs(long id, long after) {
        List<LogLine> lines = logs.read(id, after);
        if (lines.isEmpty()) {
            get(id); // Tells an unknown job from a quiet one.
        }
        return lines;
    }

    /** Oldest first. */
    public List<LogLine> lastLogLines(long id, int most) {
        return logs.last(id, most);
    }

    /** Jobs of this kind that have succeeded, newest first. {@code part} has the fields of their results that are wanted. */
    public <T extends Record> List<FinishedJob<T>> succeeded(
            JobKind kind, @Nullable Long before, int limit, Class<T> part) {
        return store.succeeded(kind, before, limit, part);
    }

    public int count(JobState state) {
        return store.count("state = '" + state.label() + "'", MOST_COUNTED);
    }

    public int countFailedInADay() {
        return store.count("state = 'failed' and finished_at > now() - interval '1 day'", MOST_COUNTED);
    }

    /** Whether any server is taking jobs from the queue. */
    public boolean isServerDispatching() {
        return dispatchers.anyAlive();
    }

    /** For a server, whose many pollers share one. */
    public JobReader newReader() {
        return new JobReader(store);
    }
}

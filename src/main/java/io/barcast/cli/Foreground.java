package io.barcast.cli;

import io.barcast.db.UnavailableException;
import io.barcast.queue.Dispatcher;
import io.barcast.queue.Job;
import io.barcast.queue.JobService;
import io.barcast.queue.LogLine;
import io.barcast.queue.StoredJobs;
import io.barcast.queue.Submission;
import io.barcast.support.Threads;
import java.time.Duration;
import java.time.Instant;

/** Sees a job to its end, showing its log and progress, and working it if that falls to this process. */
final class Foreground {
    private static final Duration OUTAGE_PATIENCE = Duration.ofMinutes(2);

    private final JobService jobs;
    private final long id;
    private final ProgressBar bar;
    private long lastLine;

    private Foreground(JobService jobs, long id, ProgressBar bar) {
        this.bar = bar;
        this.jobs = jobs;
        this.id = id;
    }

    static Job run(Session session, Submission submission, ProgressBar bar) {
        JobService jobs = session.jobs();
        return see(
                session,
                (jobs instanceof StoredJobs local ? local.reserve(submission) : jobs.submit(submission)).id(),
                bar,
                /* ours= */ true);
    }

    static Job await(Session session, long id, ProgressBar bar) {
        return see(session, id, bar, /* ours= */ false);
    }

    /** A signal stops the worker but keeps the job, since it may as well come from a cluster as from a person. */
    private static Job see(Session session, long id, ProgressBar bar, boolean ours) {
        JobService jobs = session.jobs();
        session.onClose(() -> {
            if (Session.isExiting() && !jobs.get(id).state().isFinal()) {
                System.err.println("\nbarcast: job " + id + " is kept; go on with 'barcast job " + id
                        + " --wait', or 'barcast cancel " + id + "'");
            }
        });
        if (!(jobs instanceof StoredJobs local)) {
            return new Foreground(jobs, id, bar).follow(() -> {});
        }
        Dispatcher dispatcher = session.local().dispatcherFor(id, () -> ours || !local.isServerDispatching());
        session.onClose(dispatcher::close);
        return new Foreground(jobs, id, bar).follow(() -> {
            dispatcher.tend();
            dispatcher.launch();
        });
    }

    private Job follow(Runnable work) {
        Instant started = Instant.now();
        Instant answered = started;
        while (true) {
            try {
                work.run();
                Job job = poll();
                if (job.state().isFinal()) {
                    bar.erase();
                    return job;
                }
                answered = Instant.now();
            } catch (RuntimeException e) {
                if (UnavailableException.behind(e).isEmpty()
                        || answered.plus(OUTAGE_PATIENCE).isBefore(Instant.now())) {
                    throw e;
                }
            }
            // A short job is noticed at once, and a long one is not slowed by its watcher.
            Threads.sleep(Duration.ofMillis(Math.min(
                    50 + Duration.between(started, Instant.now()).toMillis() / 50, 500)));
        }
    }

    private Job poll() {
        Job job = jobs.get(id);
        for (LogLine line : jobs.logs(id, lastLine)) {
            lastLine = line.id();
            // The reason for a failure is given once, at the end.
            if (job.failure() == null || !line.text().equals(job.failure().message())) {
                bar.say("job " + id + ": " + line.text());
            }
        }
        if (!job.state().isFinal()) {
            bar.show(job);
        }
        return job;
    }
}

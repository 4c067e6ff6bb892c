package io.barcast.cli;

import io.barcast.app.Barcast;
import io.barcast.app.JobService;
import io.barcast.db.UnavailableException;
import io.barcast.job.Job;
import io.barcast.job.JobSpec;
import io.barcast.job.LogLine;
import io.barcast.launch.Dispatcher;
import io.barcast.support.Source;
import io.barcast.support.Threads;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;

/** Sees a job to its end, showing its log and progress, and working it if that falls to this process. */
final class Foreground {
    private static final Duration OUTAGE_PATIENCE = Duration.ofMinutes(2);

    private final JobService jobs;
    private final long id;
    private final ProgressBar bar = ProgressBar.onStandardError();
    private long lastLine;

    private Foreground(JobService jobs, long id) {
        this.jobs = jobs;
        this.id = id;
    }

    /** Records a job and works it here, or on the remote server. Ctrl-C cancels it. */
    static Job run(Session session, JobSpec spec, List<Source> files) {
        JobService jobs = session.jobs();
        long id = (jobs instanceof Barcast local ? local.reserve(spec, files) : jobs.submit(spec, files)).id();
        Runnable work = worker(session, jobs, id, local -> true);
        session.onClose(() -> {
            if (Session.isExiting() && !jobs.get(id).state().isFinal()) {
                System.err.println("\nbarcast: job " + id + " was "
                        + jobs.cancel(id).state().label());
            }
        });
        return new Foreground(jobs, id).follow(work);
    }

    /** Waits for a queued job, and works it while no server does. Ctrl-C leaves it in the queue. */
    static Job await(Session session, long id) {
        JobService jobs = session.jobs();
        return new Foreground(jobs, id).follow(worker(session, jobs, id, local -> !local.isServerDispatching()));
    }

    private static Runnable worker(Session session, JobService jobs, long id, Predicate<Barcast> fallsToUs) {
        if (!(jobs instanceof Barcast local)) {
            return () -> {};
        }
        Dispatcher dispatcher = local.dispatcherFor(id);
        session.onClose(dispatcher::close);
        return () -> {
            if (dispatcher.isBusy() || fallsToUs.test(local)) {
                dispatcher.tick();
            }
        };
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

package io.barcast.web;

import io.barcast.ingest.IngestSpec;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobProgress;
import io.barcast.queue.JobState;
import io.barcast.report.Addresses;
import io.barcast.report.JobTitles;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import java.time.Duration;
import java.util.List;

/** How jobs are spoken of, on every page that shows one. */
final class JobPhrases {
    private static final int LONGEST_MESSAGE = 160;

    private JobPhrases() {}

    static Phrase link(long job) {
        return Phrase.link("Job " + job, Addresses.job(job));
    }

    static Phrase state(JobState state) {
        return Phrase.badge(
                state.label(),
                switch (state) {
                    case QUEUED, CANCELLED -> Tone.QUIET;
                    case RUNNING -> Tone.BUSY;
                    case SUCCEEDED -> Tone.GOOD;
                    case FAILED -> Tone.BAD;
                });
    }

    /** Why it waits, how far it has come, or why it failed. */
    static Phrase status(Job job) {
        if (job.failure() != null) {
            String message = job.failure().message();
            return Phrase.of(
                    message.length() > LONGEST_MESSAGE ? message.substring(0, LONGEST_MESSAGE) + "…" : message);
        }
        if (job.waiting() != null) {
            return Phrase.quiet(
                    job.state() == JobState.QUEUED ? "Waiting " + job.waiting() : Words.capitalized(job.waiting()));
        }
        JobProgress progress = job.progress();
        if (job.state() != JobState.RUNNING || progress == null) {
            return Phrase.NONE;
        }
        return Phrase.bar(
                Text.format(
                        "%s, %.0f%%%s",
                        Words.capitalized(progress.phase()),
                        100 * progress.fraction(),
                        progress.secondsLeft() == null ? "" : ", " + Text.duration(progress.secondsLeft()) + " left"),
                progress.fraction());
    }

    /** The time that workers have spent on it. */
    static Phrase took(Job job) {
        return job.attempts().stream()
                .map(attempt -> Times.between(attempt.startedAt(), attempt.endedAt()))
                .reduce(Duration::plus)
                .map(Times::length)
                .orElse(Phrase.NONE);
    }

    /** A child is retried through its parent, and an upload's files go when its job ends. */
    static List<Link> actions(Job job) {
        String address = Addresses.job(job.id());
        if (!job.state().isFinal()) {
            return List.of(Link.post("Cancel", address + "/cancel")
                    .confirmed("Cancel job " + job.id() + "? Its work so far is lost."));
        }
        boolean retriable = job.state() != JobState.SUCCEEDED
                && job.parent() == null
                && (!job.kind().equals(IngestSpec.KIND) || job.schedule() != null);
        return retriable ? List.of(Link.post("Retry", address + "/retry")) : List.of();
    }

    static Grid.Builder<Job> grid(List<Job> jobs) {
        return Grid.of(jobs)
                .phrase("Job", job -> Phrase.link(job.id() + " · " + JobTitles.of(job), Addresses.job(job.id())))
                .phrase("State", job -> state(job.state()))
                .phrase("Details", JobPhrases::status)
                .phrase(
                        "Schedule",
                        job -> job.schedule() == null
                                ? Phrase.NONE
                                : Phrase.link(job.schedule(), Addresses.with("/jobs", "schedule", job.schedule())))
                .phrase("Submitted", job -> Times.relative(job.createdAt()))
                .figure("Took", JobPhrases::took)
                .actions(JobPhrases::actions);
    }

    /** The job, if it is of this kind and has a result. */
    static Job succeeded(Job job, JobKind kind) {
        if (!job.kind().equals(kind)) {
            throw new NotFoundException("job " + job.id() + " is not a " + kind.label());
        }
        if (job.state() != JobState.SUCCEEDED) {
            throw new NotFoundException("job " + job.id() + " has no result: its state is "
                    + job.state().label());
        }
        return job;
    }
}

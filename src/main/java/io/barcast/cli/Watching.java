package io.barcast.cli;

import io.barcast.queue.Job;
import io.barcast.queue.Submission;
import picocli.CommandLine.Option;

/** How a command that sees a job to its end shows it meanwhile. */
final class Watching {
    @Option(
            names = {"-q", "--quiet"},
            description = "Show neither the job's log nor its progress.")
    boolean quiet;

    /** Records a job and works it here, or on the remote server. */
    Job run(Session session, Submission submission) {
        return Foreground.run(session, submission, ProgressBar.onStandardError(quiet));
    }

    /** Waits for a queued job, and works it while no server does. */
    Job await(Session session, long id) {
        return Foreground.await(session, id, ProgressBar.onStandardError(quiet));
    }
}

package io.barcast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.Job;
import io.barcast.queue.JobProgress;
import io.barcast.support.Text;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;

/** Shows a job's progress on standard error: a bar on a terminal, and elsewhere a plain line twice a minute. */
final class ProgressBar {
    private static final int WIDTH = 24;
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(30);
    private static final String ERASE = "\r\033[K";

    private final PrintStream err;
    private final boolean terminal;
    private Instant lastLine = Instant.now();
    private String drawn = "";

    ProgressBar(PrintStream err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    /** The launcher script knows whether standard error is a terminal, which Java cannot ask. */
    static ProgressBar onStandardError(boolean quiet) {
        return new ProgressBar(
                quiet ? new PrintStream(OutputStream.nullOutputStream(), false, UTF_8) : System.err,
                Boolean.getBoolean("barcast.terminal"));
    }

    static String describe(Job job) {
        JobProgress progress = job.progress();
        if (job.waiting() != null || progress == null) {
            return "waiting: " + requireNonNullElse(job.waiting(), "for a worker");
        }
        int filled = (int) (progress.fraction() * WIDTH);
        Long left = progress.secondsLeft();
        return Text.format(
                "%s [%s%s] %3d%%%s",
                progress.phase(),
                "#".repeat(filled),
                "-".repeat(WIDTH - filled),
                (int) (100 * progress.fraction()),
                left == null ? "" : ", " + Text.duration(left) + " left");
    }

    void show(Job job) {
        JobProgress progress = job.progress();
        String line = "job " + job.id() + ": " + describe(job);
        if (terminal) {
            if (!line.equals(drawn)) {
                err.print(ERASE + line);
                drawn = line;
            }
        } else if (progress != null
                && progress.secondsLeft() != null
                && lastLine.plus(BETWEEN_LINES).isBefore(Instant.now())) {
            err.println(Text.format(
                    "job %d: %s, %d%%, %s left",
                    job.id(),
                    progress.phase(),
                    (int) (100 * progress.fraction()),
                    Text.duration(progress.secondsLeft())));
            lastLine = Instant.now();
        }
    }

    void say(String line) {
        erase();
        err.println(line);
    }

    void erase() {
        if (!drawn.isEmpty()) {
            err.print(ERASE);
            drawn = "";
        }
    }
}

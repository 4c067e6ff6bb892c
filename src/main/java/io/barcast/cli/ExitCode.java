package io.barcast.cli;

import io.barcast.db.UnavailableException;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import io.barcast.tensor.NoGpuException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** How commands end. */
final class ExitCode {
    static final int SUCCESS = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private ExitCode() {}

    /** The code for a job that has ended. Unless it succeeded, this says why on standard error. */
    static int of(Job job) {
        if (job.state() == JobState.SUCCEEDED) {
            return SUCCESS;
        }
        Failure failure = job.failure();
        System.err.println(
                "barcast: job " + job.id() + (failure == null ? " was cancelled" : " failed: " + failure.message()));
        return failure != null && failure.reason() == FailureReason.BAD_INPUT ? BAD_INPUT : FAILED;
    }

    /** Says what went wrong on standard error. Only a fault in Barcast itself gets a stack trace. */
    static int explain(Throwable e) {
        if (Session.isExiting()) {
            return FAILED; // The signal closed the database under this thread.
        }
        if (e instanceof InvalidInputException || e instanceof NotFoundException || e instanceof ConflictException) {
            System.err.println("barcast: " + e.getMessage());
            return BAD_INPUT;
        }
        Throwable cause = UnavailableException.behind(e)
                .map(Throwable.class::cast)
                .orElse(e instanceof UncheckedIOException io ? io.getCause() : e);
        if (cause instanceof UnavailableException || cause instanceof NoGpuException) {
            System.err.println("barcast: " + cause.getMessage());
        } else if (!(cause instanceof IOException)) {
            e.printStackTrace(System.err);
        } else if ("Broken pipe".equals(cause.getMessage())) {
            return SUCCESS; // The reader, such as head, has had enough.
        } else {
            System.err.println("barcast: " + cause);
        }
        return FAILED;
    }
}

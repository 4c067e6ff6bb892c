package io.barcast.queue;

import io.barcast.support.Labelled;

/** Why an attempt ended without a result, and whether the job is tried again. */
public enum FailureReason implements Labelled {
    /** The spec, a file or the stored bars do not allow the work. */
    BAD_INPUT(Retry.NEVER),
    DIVERGED(Retry.NEVER),
    /** A fault in Barcast itself; the job's log has the stack trace. */
    ERROR(Retry.NEVER),
    OUT_OF_MEMORY(Retry.NEVER),
    CANCELLED(Retry.NEVER),
    /** A job that this one needed has failed or was cancelled. */
    DEPENDENCY_FAILED(Retry.NEVER),
    TIMED_OUT(Retry.NEVER),
    /** These four say why no worker had begun by the start deadline. */
    UNSCHEDULABLE(Retry.NEVER),
    IMAGE_PULL_FAILED(Retry.NEVER),
    QUOTA_EXCEEDED(Retry.NEVER),
    NEVER_STARTED(Retry.NEVER),
    /** The job's profile asks for a GPU, and its worker found none. */
    NO_GPU(Retry.NEVER),
    /** The worker kept its lease, but made no progress. */
    STALLED(Retry.LIMITED),
    /** Someone deleted the attempt's Kubernetes Job. */
    DELETED(Retry.LIMITED),
    /** The cluster took the pod's place away. */
    PREEMPTED(Retry.ALWAYS),
    /** The worker's process ended without a word. */
    CRASHED(Retry.LIMITED),
    /** The worker stopped renewing its lease. */
    LEASE_EXPIRED(Retry.LIMITED),
    /** The worker was asked to stop, as when its server shuts down. */
    INTERRUPTED(Retry.ALWAYS),
    DATABASE_UNAVAILABLE(Retry.ALWAYS),
    /** The vendor, or the source table's database, did not answer. */
    SOURCE_UNAVAILABLE(Retry.LIMITED);

    enum Retry {
        NEVER,
        LIMITED,
        ALWAYS
    }

    final Retry retry;

    FailureReason(Retry retry) {
        this.retry = retry;
    }
}

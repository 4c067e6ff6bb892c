package io.barcast.queue;

/** The job was cancelled, or given to another attempt. Nothing that this attempt did is kept. */
public final class LeaseLostException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LeaseLostException(Lease lease) {
        super("attempt " + lease.attempt() + " of job " + lease.job() + " is no longer the running one");
    }
}

package io.barcast.support;

/**
 * A service that a job reads from is down. Unlike an outage of Barcast's own database, it uses up the job's retries. The
 * message is for the user, and holds no secret.
 */
public final class SourceUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SourceUnavailableException(String message) {
        super(message);
    }
}

package io.barcast.support;

/** A well-formed request that the present state does not allow, such as cancelling a finished job. */
public final class ConflictException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ConflictException(String message) {
        super(message);
    }
}

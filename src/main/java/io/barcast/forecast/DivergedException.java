package io.barcast.forecast;

/** The network's numbers are no longer finite. Nothing of such a run is published. */
public final class DivergedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DivergedException(String message) {
        super(message);
    }
}

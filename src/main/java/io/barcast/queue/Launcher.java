package io.barcast.queue;

/** Starts workers somewhere, and accounts for those that end badly. One thread at a time calls it. */
public interface Launcher extends AutoCloseable {
    /** One round: looks after the workers that are out, then claims and starts what there is room for. */
    void tick();

    /** What becomes of running workers is up to the launcher. */
    @Override
    void close();
}

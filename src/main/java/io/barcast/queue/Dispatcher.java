package io.barcast.queue;

/** Keeps the queue moving. It holds no state of its own, so any number may share a database. */
public final class Dispatcher implements AutoCloseable {
    private final Deadlines deadlines;
    private final Intake intake;
    private final Launcher launcher;
    private boolean closed;

    public Dispatcher(Deadlines deadlines, Intake intake, Launcher launcher) {
        this.deadlines = deadlines;
        this.intake = intake;
        this.launcher = launcher;
    }

    /** Ends overdue attempts and readies waiting jobs. Call it at least every few seconds. */
    public void tend() {
        deadlines.enforce();
        intake.prepare();
    }

    /** Starts and supervises workers. It can be slow when a cluster is, so a server calls it from a thread of its own. */
    public synchronized void launch() {
        if (!closed) {
            launcher.tick();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        launcher.close();
    }
}

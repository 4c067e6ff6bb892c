package io.barcast.launch;

import io.barcast.job.Failure;
import io.barcast.job.Lease;
import java.util.Optional;

/** Starts a worker for an attempt, somewhere. */
public interface Launcher {
    Handle launch(Lease lease);

    /** A worker that has been started. */
    interface Handle {
        /** Empty while the worker runs; then what to record if it has not ended its attempt itself. */
        Optional<Failure> ended();

        /** Asks the worker to stop, makes it if it does not, and waits for that. */
        void stop();
    }
}

package io.barcast.queue;

import org.jdbi.v3.core.Handle;

/** Writes a job's results, in the transaction that marks it as succeeded. */
public interface Publication {
    /** Returns the job's {@code result}. */
    Object write(Handle transaction);
}

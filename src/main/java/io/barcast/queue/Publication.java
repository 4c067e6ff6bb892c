package io.barcast.queue;

import org.jdbi.v3.core.Handle;

/** Writes a job's results, in the transaction that marks it as succeeded. */
public interface Publication<R> {
    /** Returns the job's {@code result}. */
    R write(Handle transaction);
}

package io.barcast.queue;

import io.barcast.support.Environment;
import java.util.function.BiFunction;
import org.jdbi.v3.core.Jdbi;

/**
 * All that the queue knows of one kind of job.
 *
 * @param result the record that a job of this kind stores when it succeeds
 * @param task makes the task, on a database and with the process's variables
 */
public record JobType<S extends JobSpec, P extends JobPlan, R>(
        JobKind kind,
        Class<S> spec,
        Class<P> plan,
        Class<R> result,
        BiFunction<Jdbi, Environment, Task<S, P, R>> task) {}

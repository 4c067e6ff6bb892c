package io.barcast.queue;

import java.time.Instant;

/** A job that has succeeded, with a part of its result. */
public record FinishedJob<T>(long id, Instant at, T result) {}

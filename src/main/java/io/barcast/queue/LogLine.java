package io.barcast.queue;

import java.time.Instant;

/** A line of a job's log. Ids rise, so the last one seen asks for those that follow. */
public record LogLine(long id, int attempt, Instant time, String text) {}

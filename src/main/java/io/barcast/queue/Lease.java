package io.barcast.queue;

/** The right to work on a job. It lasts while this is the job's running attempt; every write checks that. */
public record Lease(long job, int attempt) {}

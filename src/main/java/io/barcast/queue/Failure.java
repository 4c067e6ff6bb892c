package io.barcast.queue;

/** What went wrong, for programs and for people. */
public record Failure(FailureReason reason, String message) {}

package io.barcast.queue.schedule;

import io.barcast.queue.JobState;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A stored schedule and how it stands.
 *
 * @param nextSlot null while it is paused
 * @param lastSuccess when the last job of a slot last succeeded
 */
public record Schedule(
        ScheduleSpec spec,
        boolean paused,
        boolean fromFile,
        @Nullable Instant nextSlot,
        @Nullable Run lastRun,
        @Nullable Instant lastSuccess,
        Instant createdAt) {

    /** One slot: the last job of its chain and that job's state, or else why the slot was skipped. */
    public record Run(
            Instant slot,
            @Nullable Long lastJob,
            @Nullable JobState state,
            @Nullable String skipped) {}
}

package io.barcast.queue.schedule;

import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.Endings;
import io.barcast.queue.Intake;
import io.barcast.queue.JobRequest;
import io.barcast.queue.JobState;
import io.barcast.queue.JobTypes;
import io.barcast.support.InvalidInputException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Starts the jobs of one schedule's slots, within a transaction that holds the schedule's row. */
record Firing(Handle handle, ScheduleSpec spec, JobTypes types) {
    /** For {@link CatchUp#NONE}. */
    private static final Duration PUNCTUAL = Duration.ofMinutes(10);

    private static final int SLOTS_AT_ONCE = 500;

    /** Deals with the slots from {@code first} up to now, or as many as one transaction should, and returns the next. */
    Instant catchUp(Instant first, Instant now) {
        Slots slots = spec.slots();
        CatchUp policy = requireNonNullElse(spec.catchUp(), CatchUp.LATEST);
        Instant slot = first;
        for (int done = 0; done < SLOTS_AT_ONCE && !slot.isAfter(now); done++) {
            Instant next = slots.after(slot);
            boolean wanted = policy == CatchUp.ALL
                    || (next.isAfter(now)
                            && (policy == CatchUp.LATEST || !slot.plus(PUNCTUAL).isBefore(now)));
            // A backfill or a manual run may have got there first.
            if (!handle.select(
                            "select exists (select from schedule_run where schedule = ? and slot = ?)",
                            spec.name(),
                            slot)
                    .mapTo(Boolean.class)
                    .one()) {
                if (wanted) {
                    fire(slot, overlap());
                } else {
                    record(slot, null, "missed");
                }
            }
            slot = next;
        }
        return slot;
    }

    /** For a slot that a user asks for, which neither is skipped nor cancels another. */
    Schedule.Run fireOnRequest(Instant slot) {
        return fire(slot, overlap() == Overlap.ALLOW ? Overlap.ALLOW : Overlap.QUEUE);
    }

    boolean hasRunAfter(Instant moment) {
        return handle.select(
                        "select exists (select from schedule_run where schedule = ? and slot > ? and last_job is not null)",
                        spec.name(),
                        moment)
                .mapTo(Boolean.class)
                .one();
    }

    boolean isDoneOrUnderWay(Instant slot) {
        return handle.select("""
                        select exists (select from schedule_run r join job on id = last_job
                                       where r.schedule = ? and r.slot = ? and state not in ('failed', 'cancelled'))
                        """, spec.name(), slot).mapTo(Boolean.class).one();
    }

    private Schedule.Run fire(Instant slot, Overlap overlap) {
        List<Long> unfinished = handle.select(
                        "select id from job where schedule = ? and state in ('queued', 'running') order by id",
                        spec.name())
                .mapTo(Long.class)
                .list();
        if (overlap == Overlap.SKIP && !unfinished.isEmpty()) {
            return record(slot, null, "job " + unfinished.get(0) + " had not ended");
        }
        List<JobRequest> requests;
        try {
            requests = spec.requestsAt(slot, types);
        } catch (InvalidInputException e) {
            return record(slot, null, e.getMessage());
        }
        if (overlap == Overlap.REPLACE) {
            unfinished.forEach(job -> Endings.cancel(handle, job));
        }
        Long before = overlap == Overlap.QUEUE && !unfinished.isEmpty() ? unfinished.get(unfinished.size() - 1) : null;
        for (int step = 0; step < requests.size(); step++) {
            long job = Intake.insert(handle, requests.get(step));
            handle.execute("update job set schedule = ?, slot = ? where id = ?", spec.name(), slot, job);
            if (before != null) {
                // One night's failure must not stop the next night.
                Intake.depend(handle, job, before, /* mustSucceed= */ step > 0);
            }
            before = job;
        }
        return record(slot, before, null);
    }

    private Schedule.Run record(Instant slot, @Nullable Long lastJob, @Nullable String skipped) {
        handle.createUpdate("""
                        insert into schedule_run (schedule, slot, last_job, skipped) values (:name, :slot, :job, :skipped)
                        on conflict (schedule, slot) do update set last_job = :job, skipped = :skipped
                        """)
                .bind("name", spec.name())
                .bind("slot", slot)
                .bind("job", lastJob)
                .bind("skipped", skipped)
                .execute();
        return new Schedule.Run(slot, lastJob, lastJob == null ? null : JobState.QUEUED, skipped);
    }

    private Overlap overlap() {
        return requireNonNullElse(spec.overlap(), Overlap.QUEUE);
    }
}

package io.barcast.queue;

import java.time.Instant;
import java.time.LocalDate;

/** What a job is asked to do, as a user wrote it. A spec never names a path, a command or SQL. */
public interface JobSpec {
    /** What becomes of files that are submitted with the job. */
    enum FileUse {
        REFUSED,
        /** They stay, as the record of what the job read. */
        KEPT,
        /** They are deleted once no retry will read them. */
        DISCARDED
    }

    JobKind kind();

    default FileUse fileUse() {
        return FileUse.REFUSED;
    }

    default boolean canBeSharded() {
        return false;
    }

    /** Checks what only a spec that is submitted by itself must satisfy. One inside another spec may be incomplete. */
    default void checkComplete() {}

    /** This spec as a schedule runs it. {@code session} is the last trading day that had closed by the slot. */
    default JobSpec scheduledFor(Instant slot, LocalDate session) {
        return this;
    }
}

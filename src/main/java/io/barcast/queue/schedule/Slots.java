package io.barcast.queue.schedule;

import java.time.Instant;
import java.time.ZoneId;

/** The moments at which a schedule fires. */
interface Slots {
    /** The first slot strictly after this moment. */
    Instant after(Instant time);

    /** The zone in which a slot has its date. */
    ZoneId zone();
}

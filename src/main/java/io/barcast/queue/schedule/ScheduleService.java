package io.barcast.queue.schedule;

import io.barcast.market.DateRange;
import java.util.List;

/** What users do with schedules, whether on a database or through a server. */
public interface ScheduleService {
    List<Schedule> list();

    Schedule get(String name);

    /** Adds the schedule, or replaces the one of that name. */
    Schedule put(ScheduleSpec spec);

    /** Its jobs stay, and run on. */
    void delete(String name);

    /** Slots that pass while a schedule is paused are not made up for. */
    Schedule setPaused(String name, boolean paused);

    /** Starts the chain for a slot at this moment, paused or not. */
    Schedule.Run runNow(String name);

    /** Starts the chain for each past slot on these dates that is not running and has not succeeded. */
    List<Schedule.Run> backfill(String name, DateRange dates);
}

package io.barcast.client;

import io.barcast.market.DateRange;
import io.barcast.queue.schedule.Schedule;
import io.barcast.queue.schedule.ScheduleService;
import io.barcast.queue.schedule.ScheduleSpec;
import java.util.List;

/** The schedules of a server. */
public record RemoteSchedules(RemoteApi api) implements ScheduleService {
    @Override
    public List<Schedule> list() {
        return api.list(Route.of("schedules"), Schedule[].class);
    }

    @Override
    public Schedule get(String name) {
        return api.get(Route.of("schedules", name), Schedule.class);
    }

    @Override
    public Schedule put(ScheduleSpec spec) {
        return api.put(Route.of("schedules", spec.name()), spec, Schedule.class);
    }

    @Override
    public void delete(String name) {
        api.delete(Route.of("schedules", name));
    }

    @Override
    public Schedule setPaused(String name, boolean paused) {
        return api.post(Route.of("schedules", name, paused ? "pause" : "resume"), Schedule.class);
    }

    @Override
    public Schedule.Run runNow(String name) {
        return api.post(Route.of("schedules", name, "run"), Schedule.Run.class);
    }

    @Override
    public List<Schedule.Run> backfill(String name, DateRange dates) {
        return List.of(api.post(
                Route.of("schedules", name, "backfill")
                        .with("from", dates.from())
                        .with("to", dates.to()),
                Schedule.Run[].class));
    }
}

package io.barcast.cli;

import io.barcast.market.DateRange;
import io.barcast.schedule.Schedule;
import io.barcast.schedule.ScheduleService;
import io.barcast.schedule.ScheduleSpec;
import io.barcast.support.Names;
import java.util.List;

/** The schedules of a server. */
record RemoteSchedules(RemoteApi api) implements ScheduleService {

    @Override
    public List<Schedule> list() {
        return List.of(api.read(api.request("schedules"), Schedule[].class));
    }

    @Override
    public Schedule get(String name) {
        return api.read(api.request(path(name)), Schedule.class);
    }

    @Override
    public Schedule put(ScheduleSpec spec) {
        return api.read(api.withJson("PUT", path(spec.name()), spec), Schedule.class);
    }

    @Override
    public void delete(String name) {
        api.send(api.request(path(name)).DELETE());
    }

    @Override
    public Schedule setPaused(String name, boolean paused) {
        return api.read(api.post(path(name) + (paused ? "/pause" : "/resume")), Schedule.class);
    }

    @Override
    public Schedule.Run runNow(String name) {
        return api.read(api.post(path(name) + "/run"), Schedule.Run.class);
    }

    @Override
    public List<Schedule.Run> backfill(String name, DateRange dates) {
        return List.of(api.read(
                api.post(path(name) + "/backfill?from=" + dates.from() + "&to=" + dates.to()), Schedule.Run[].class));
    }

    private static String path(String name) {
        return "schedules/" + Names.require("name", name);
    }
}

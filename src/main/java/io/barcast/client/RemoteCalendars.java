package io.barcast.client;

import io.barcast.bars.CalendarService;
import io.barcast.market.CalendarSpec;
import java.util.List;
import java.util.Map;

/** The calendars of a server. */
record RemoteCalendars(RemoteApi api) implements CalendarService {
    @Override
    public List<CalendarSpec> list() {
        return api.list(Route.of("calendars"), CalendarSpec[].class);
    }

    @Override
    public CalendarSpec get(String name) {
        return api.get(Route.of("calendars", name), CalendarSpec.class);
    }

    @Override
    public List<CalendarSpec> apply(List<CalendarSpec> calendars) {
        return List.of(api.post(
                Route.of("calendars"),
                Map.of(),
                RemoteApi.json(new CalendarSpec.File(calendars)),
                CalendarSpec[].class));
    }

    @Override
    public void delete(String name) {
        api.delete(Route.of("calendars", name));
    }
}

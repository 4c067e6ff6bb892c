package io.barcast.client;

import io.barcast.report.Export;
import io.barcast.report.ExportService;
import io.barcast.support.Download;

/** The exports of a server. */
public record RemoteExports(RemoteApi api) implements ExportService {
    @Override
    public Download export(long id, Export what) {
        return api.download(Route.of("jobs", id, "export", what));
    }
}

package io.barcast.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.queue.Job;
import io.barcast.queue.JobPage;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobService;
import io.barcast.queue.LogLine;
import io.barcast.queue.Submission;
import io.barcast.support.Json;
import java.util.List;
import java.util.Map;

/** The job service of a server. */
public record RemoteJobs(RemoteApi api) implements JobService {

    @Override
    public Job submit(Submission submission) {
        ObjectNode spec = submission.request().toJson();
        Map<String, String> headers = submission.key() == null ? Map.of() : Map.of("Idempotency-Key", submission.key());
        return submission.files().isEmpty()
                ? api.post(Route.of("jobs"), headers, RemoteApi.json(spec), Job.class)
                : api.post(
                        Route.of("jobs", "upload"),
                        headers,
                        MultipartForm.of(Map.of("spec", Json.write(spec)), "files", submission.files()),
                        Job.class);
    }

    @Override
    public Job get(long id) {
        return api.get(Route.of("jobs", id), Job.class);
    }

    @Override
    public JobPage list(JobQuery query) {
        Route route = Route.of("jobs").with("limit", query.limit());
        for (Map.Entry<String, Object> filter : query.filters().entrySet()) {
            route = route.with(filter.getKey(), filter.getValue());
        }
        return api.get(route, JobPage.class);
    }

    @Override
    public Job cancel(long id) {
        return api.post(Route.of("jobs", id, "cancel"), Job.class);
    }

    @Override
    public Job retry(long id) {
        return api.post(Route.of("jobs", id, "retry"), Job.class);
    }

    @Override
    public List<LogLine> logs(long id, long after) {
        return api.list(Route.of("jobs", id, "logs").with("after", after), LogLine[].class);
    }
}

package io.barcast.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.app.JobService;
import io.barcast.job.Job;
import io.barcast.job.JobPage;
import io.barcast.job.JobQuery;
import io.barcast.job.LogLine;
import io.barcast.job.Submission;
import io.barcast.report.Download;
import io.barcast.report.Export;
import io.barcast.schedule.ScheduleService;
import io.barcast.support.Json;
import io.barcast.support.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The job service of a server. */
record RemoteJobs(RemoteApi api) implements JobService {

    @Override
    public Job submit(Submission submission) {
        ObjectNode spec = submission.request().toJson();
        HttpRequest.Builder request = submission.files().isEmpty()
                ? api.withJson("POST", Route.of("jobs"), spec)
                : upload(spec, submission.files());
        if (submission.key() != null) {
            request.header("Idempotency-Key", submission.key());
        }
        return api.read(request, Job.class);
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

    @Override
    public Download export(long id, Export what) {
        return api.download(Route.of("jobs", id, "export", what));
    }

    @Override
    public ScheduleService schedules() {
        return new RemoteSchedules(api);
    }

    private HttpRequest.Builder upload(ObjectNode spec, List<Source> files) {
        String boundary = UUID.randomUUID().toString();
        String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
        List<HttpRequest.BodyPublisher> body = new ArrayList<>();
        body.add(text(part + "\"spec\"\r\n\r\n" + Json.write(spec) + "\r\n"));
        for (Source file : files) {
            body.add(text(
                    part + "\"files\"; filename=\"" + file.name().replaceAll("[\"\\\\\\p{Cc}]", "_") + "\"\r\n\r\n"));
            body.add(HttpRequest.BodyPublishers.ofInputStream(() -> open(file)));
            body.add(text("\r\n"));
        }
        body.add(text("--" + boundary + "--\r\n"));
        return api.request(Route.of("jobs", "upload"))
                .timeout(Duration.ofHours(1))
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.concat(body.toArray(HttpRequest.BodyPublisher[]::new)));
    }

    private static HttpRequest.BodyPublisher text(String text) {
        return HttpRequest.BodyPublishers.ofString(text);
    }

    private static InputStream open(Source file) {
        try {
            return file.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

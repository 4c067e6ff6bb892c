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
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/** The job service of a server. */
record RemoteJobs(RemoteApi api) implements JobService {

    @Override
    public Job submit(Submission submission) {
        ObjectNode spec = submission.request().toJson();
        HttpRequest.Builder request =
                submission.files().isEmpty() ? api.withJson("POST", "jobs", spec) : upload(spec, submission.files());
        if (submission.key() != null) {
            request.header("Idempotency-Key", submission.key());
        }
        return api.read(request, Job.class);
    }

    @Override
    public Job get(long id) {
        return api.read(api.request("jobs/" + id), Job.class);
    }

    @Override
    public JobPage list(JobQuery query) {
        String filters = query.filters().entrySet().stream()
                .map(filter -> "&" + filter.getKey() + "=" + filter.getValue())
                .collect(Collectors.joining());
        return api.read(api.request("jobs?limit=" + query.limit() + filters), JobPage.class);
    }

    @Override
    public Job cancel(long id) {
        return api.read(api.post("jobs/" + id + "/cancel"), Job.class);
    }

    @Override
    public Job retry(long id) {
        return api.read(api.post("jobs/" + id + "/retry"), Job.class);
    }

    @Override
    public List<LogLine> logs(long id, long after) {
        return List.of(api.read(api.request("jobs/" + id + "/logs?after=" + after), LogLine[].class));
    }

    @Override
    public Download export(long id, Export what) {
        HttpResponse<InputStream> response = api.send(api.request("jobs/" + id + "/export/" + what.label()));
        return new Download(response.headers().firstValue("Content-Type").orElse(""), response.body()::transferTo);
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
        return api.request("jobs/upload")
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

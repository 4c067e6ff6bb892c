package io.barcast.cli;

import io.barcast.app.JobService;
import io.barcast.db.UnavailableException;
import io.barcast.job.Job;
import io.barcast.job.JobPage;
import io.barcast.job.JobQuery;
import io.barcast.job.JobSpec;
import io.barcast.job.LogLine;
import io.barcast.report.Download;
import io.barcast.report.Export;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The job service of a server, through its REST API. */
final class RemoteJobs implements JobService {
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final URI server;
    private final String token;

    RemoteJobs(URI server, String token) {
        InvalidInputException.require(token.matches("[ -~]+"), "BARCAST_TOKEN", "must be printable ASCII");
        this.server = server;
        this.token = token;
    }

    @Override
    public Job submit(JobSpec spec, List<Source> files) {
        if (files.isEmpty()) {
            return read(request("").header("Content-Type", "application/json").POST(text(Json.write(spec))), Job.class);
        }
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
        return read(
                request("/upload")
                        .timeout(Duration.ofHours(1))
                        .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                        .POST(HttpRequest.BodyPublishers.concat(body.toArray(HttpRequest.BodyPublisher[]::new))),
                Job.class);
    }

    @Override
    public Job get(long id) {
        return read(request("/" + id), Job.class);
    }

    @Override
    public JobPage list(JobQuery query) {
        return read(
                request("?limit=" + query.limit()
                        + (query.state() == null
                                ? ""
                                : "&state=" + query.state().label())
                        + (query.kind() == null ? "" : "&kind=" + query.kind().label())
                        + (query.before() == null ? "" : "&before=" + query.before())),
                JobPage.class);
    }

    @Override
    public Job cancel(long id) {
        return read(request("/" + id + "/cancel").POST(HttpRequest.BodyPublishers.noBody()), Job.class);
    }

    @Override
    public List<LogLine> logs(long id, long after) {
        return List.of(read(request("/" + id + "/logs?after=" + after), LogLine[].class));
    }

    @Override
    public Download export(long id, Export what) {
        HttpResponse<InputStream> response = send(request("/" + id + "/export/" + what.label()));
        return new Download(response.headers().firstValue("Content-Type").orElse(""), response.body()::transferTo);
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(server.resolve("api/v1/jobs" + path))
                .timeout(Duration.ofMinutes(1))
                .header("Authorization", "Bearer " + token);
    }

    private <T> T read(HttpRequest.Builder request, Class<T> type) {
        try (InputStream body = send(request).body()) {
            return Json.MAPPER.readValue(body, type);
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    private HttpResponse<InputStream> send(HttpRequest.Builder request) {
        try {
            HttpResponse<InputStream> response =
                    client.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            int status = response.statusCode();
            if (status < 300) {
                return response;
            }
            try (InputStream body = response.body()) {
                String detail =
                        response.headers().firstValue("Content-Type").orElse("").contains("problem+json")
                                ? Text.printable(Json.MAPPER
                                        .readTree(body)
                                        .path("detail")
                                        .asText())
                                : server + " answered with status " + status;
                if (status >= 500) {
                    throw new UnavailableException(detail, null);
                }
                throw status == 401
                        ? new InvalidInputException("BARCAST_TOKEN", "is not the token of " + server)
                        : new InvalidInputException(detail);
            }
        } catch (IOException | InterruptedException e) {
            throw unreachable(e);
        }
    }

    private UnavailableException unreachable(Exception e) {
        return new UnavailableException(
                "no answer from " + server + ": " + e.getClass().getSimpleName(), e);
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

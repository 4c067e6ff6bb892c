package io.barcast.cli;

import io.barcast.db.UnavailableException;
import io.barcast.report.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;

/** Calls to a server's REST API. Its problems become the exceptions that the same mistake would cause locally. */
final class RemoteApi {
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final URI server;
    private final String token;

    RemoteApi(URI server, String token) {
        InvalidInputException.require(token.matches("[ -~]+"), "BARCAST_TOKEN", "must be printable ASCII");
        this.server = server;
        this.token = token;
    }

    /** A GET, until another method is set. */
    HttpRequest.Builder request(Route route) {
        return HttpRequest.newBuilder(URI.create(server.toString().replaceFirst("/*$", "/api/v1/") + route.text()))
                .timeout(Duration.ofMinutes(1))
                .header("Authorization", "Bearer " + token);
    }

    <T> T get(Route route, Class<T> type) {
        return read(request(route), type);
    }

    <T> List<T> list(Route route, Class<T[]> type) {
        return List.of(get(route, type));
    }

    Download download(Route route) {
        HttpResponse<InputStream> response = send(request(route));
        return new Download(response.headers().firstValue("Content-Type").orElse(""), response.body()::transferTo);
    }

    <T> T post(Route route, Class<T> type) {
        return read(request(route).POST(HttpRequest.BodyPublishers.noBody()), type);
    }

    <T> T put(Route route, Object body, Class<T> type) {
        return read(withJson("PUT", route, body), type);
    }

    void delete(Route route) {
        send(request(route).DELETE());
    }

    HttpRequest.Builder withJson(String method, Route route, Object body) {
        return request(route)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(Json.write(body)));
    }

    <T> T read(HttpRequest.Builder request, Class<T> type) {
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
                        ? new InvalidInputException("BARCAST_TOKEN", "is not a token of " + server)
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
}

package io.barcast.cli;

import io.barcast.db.UnavailableException;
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

    /** A GET of this path under {@code /api/v1/}, until another method is set. */
    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(server.toString().replaceFirst("/*$", "/api/v1/") + path))
                .timeout(Duration.ofMinutes(1))
                .header("Authorization", "Bearer " + token);
    }

    HttpRequest.Builder post(String path) {
        return request(path).POST(HttpRequest.BodyPublishers.noBody());
    }

    HttpRequest.Builder withJson(String method, String path, Object body) {
        return request(path)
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

    HttpResponse<InputStream> send(HttpRequest.Builder request) {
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

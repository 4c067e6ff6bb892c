package io.barcast.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.db.UnavailableException;
import io.barcast.support.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Calls to a server's REST API. Its problems become the exceptions that the same mistake would cause locally. The JDK's
 * newer client would double a command's time: it sets up TLS even for plain HTTP, and its thread delays the exit.
 */
public final class RemoteApi {
    private static final Duration TO_CONNECT = Duration.ofSeconds(10);
    private static final Duration TO_ANSWER = Duration.ofMinutes(1);
    /** The server stores a large upload before it answers. */
    private static final Duration TO_ANSWER_AN_UPLOAD = Duration.ofHours(1);

    private static final String JSON = "application/json";

    private final URI server;
    private final String token;

    public RemoteApi(URI server, String token) {
        InvalidInputException.require(token.matches("[ -~]+"), "BARCAST_TOKEN", "must be printable ASCII");
        this.server = server;
        this.token = token;
    }

    static Download json(Object value) {
        return new Download(JSON, out -> out.write(Json.write(value).getBytes(UTF_8)));
    }

    <T> T get(Route route, Class<T> type) {
        return read(download(route), type);
    }

    <T> List<T> list(Route route, Class<T[]> type) {
        return List.of(get(route, type));
    }

    Download download(Route route) {
        return call("GET", route, Map.of(), null);
    }

    <T> T post(Route route, Class<T> type) {
        return post(route, Map.of(), new Download(JSON, out -> {}), type);
    }

    <T> T post(Route route, Map<String, String> headers, Download content, Class<T> type) {
        return read(call("POST", route, headers, content), type);
    }

    <T> T put(Route route, Object value, Class<T> type) {
        return read(call("PUT", route, Map.of(), json(value)), type);
    }

    void delete(Route route) {
        call("DELETE", route, Map.of(), null);
    }

    /** For a change to the stored bars, which waits for any running ingest. */
    <T> T change(String method, Route route, Class<T> type) {
        return read(call(method, route, Map.of("Prefer", "return=representation"), null, TO_ANSWER_AN_UPLOAD), type);
    }

    private <T> T read(Download answer, Class<T> type) {
        var bytes = new ByteArrayOutputStream();
        try {
            answer.body().writeTo(bytes);
            return Json.MAPPER.readValue(bytes.toByteArray(), type);
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    private Download call(String method, Route route, Map<String, String> headers, @Nullable Download content) {
        boolean upload = content != null && !content.mediaType().equals(JSON);
        return call(method, route, headers, content, upload ? TO_ANSWER_AN_UPLOAD : TO_ANSWER);
    }

    private Download call(
            String method, Route route, Map<String, String> headers, @Nullable Download content, Duration patience) {
        try {
            var http = (HttpURLConnection) URI.create(server.toString().replaceFirst("/*$", "/api/v1/") + route.text())
                    .toURL()
                    .openConnection();
            http.setRequestMethod(method);
            http.setInstanceFollowRedirects(false);
            http.setConnectTimeout((int) TO_CONNECT.toMillis());
            http.setReadTimeout((int) patience.toMillis());
            http.setRequestProperty("Authorization", "Bearer " + token);
            http.setRequestProperty("Accept", "*/*");
            headers.forEach(http::setRequestProperty);
            if (content != null) {
                http.setRequestProperty("Content-Type", content.mediaType());
                http.setDoOutput(true);
                // Streamed, a request is also never repeated behind the caller's back.
                http.setChunkedStreamingMode(1 << 16);
                try (OutputStream out = http.getOutputStream()) {
                    content.body().writeTo(out);
                }
            }
            return answer(http);
        } catch (HttpRetryException e) {
            throw refusal(e.responseCode(), Json.MAPPER.missingNode());
        } catch (IOException e) {
            throw unreachable(e);
        }
    }

    private Download answer(HttpURLConnection http) throws IOException {
        int status = http.getResponseCode();
        String mediaType = requireNonNullElse(http.getContentType(), "");
        if (status < 300) {
            return new Download(mediaType, out -> {
                try (InputStream in = http.getInputStream()) {
                    in.transferTo(out);
                }
            });
        }
        try (InputStream in = http.getErrorStream()) {
            throw refusal(
                    status,
                    in != null && mediaType.contains("problem+json")
                            ? Json.MAPPER.readTree(in)
                            : Json.MAPPER.missingNode());
        }
    }

    private RuntimeException refusal(int status, JsonNode problem) {
        String message = Text.printable(problem.path("detail").asText(server + " answered with status " + status));
        String field = problem.path("field").textValue();
        if (status >= 500) {
            return new UnavailableException(message, null);
        }
        return status == 401
                ? new InvalidInputException("BARCAST_TOKEN", "is not a token of " + server)
                : new InvalidInputException(field, message.replaceFirst("^" + Pattern.quote(field + ": "), ""));
    }

    private UnavailableException unreachable(IOException e) {
        return new UnavailableException(
                "no answer from " + server + ": " + e.getClass().getSimpleName(), e);
    }
}

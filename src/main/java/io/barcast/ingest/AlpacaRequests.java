package io.barcast.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Progress;
import io.barcast.support.SourceUnavailableException;
import io.barcast.support.Text;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sends requests to Alpaca within its rate limit, and repeats those that may succeed later. */
final class AlpacaRequests {
    /** The rate limit counts by the minute, so no wait needs to be longer. */
    private static final long LONGEST_PAUSE_SECONDS = 61;

    private static final int LONGEST_MESSAGE = 200;
    private static final Pattern INVALID_SYMBOL = Pattern.compile("invalid symbol: (\\S+)");

    /** Alpaca refuses a whole request for one symbol that is not written as its own are. */
    static final class InvalidSymbolException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final String symbol;

        InvalidSymbolException(String symbol) {
            super("invalid symbol: " + symbol);
            this.symbol = symbol;
        }
    }

    private final AlpacaSettings settings;
    private final InstantSource clock;
    private final Consumer<Duration> sleep;
    private final Progress progress;
    /** It follows no redirect, which would take the key to another host. */
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Duration pause = Duration.ZERO;

    AlpacaRequests(AlpacaSettings settings, InstantSource clock, Consumer<Duration> sleep, Progress progress) {
        this.settings = settings;
        this.clock = clock;
        this.sleep = sleep;
        this.progress = progress;
    }

    <T> T get(String path, Map<String, String> query, Class<T> type) {
        HttpRequest request = request(path, query);
        for (int failures = 0; ; failures++) {
            if (!pause.isZero()) {
                sleep.accept(pause);
            }
            pause = seconds(1L << Math.min(failures, 6));
            String fault;
            try {
                HttpResponse<byte[]> response = send(request);
                int status = response.statusCode();
                if (status == 200) {
                    T answer = Json.MAPPER.readValue(response.body(), type);
                    boolean spent =
                            number(response.headers(), "X-RateLimit-Remaining").equals(Optional.of(0L));
                    pause = spent ? untilReset(response.headers()) : Duration.ZERO;
                    return Optional.ofNullable(answer).orElseThrow(() -> new IOException("an empty answer"));
                }
                if (status != 408 && status != 429 && status < 500) {
                    pause = Duration.ZERO;
                    throw refusal(response);
                }
                pause = status == 429 ? untilReset(response.headers()) : pause;
                fault = describe(response);
            } catch (JsonProcessingException e) {
                fault = "an answer that is not its API's JSON";
            } catch (IOException e) {
                fault = shown(e.getMessage() == null ? e.getClass().getSimpleName() : e.getMessage());
            }
            if (failures == settings.retries()) {
                throw new SourceUnavailableException("Alpaca at " + settings.url() + " is unavailable: "
                        + (failures == 0 ? "a request" : failures + 1 + " requests in a row") + " failed with "
                        + fault);
            }
            progress.log("a request to Alpaca failed with " + fault + "; trying again in "
                    + Text.duration(pause.toSeconds()));
        }
    }

    private HttpRequest request(String path, Map<String, String> query) {
        String parameters = query.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + URLEncoder.encode(entry.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        return HttpRequest.newBuilder(
                        URI.create(settings.url().toString().replaceFirst("/$", "") + path + "?" + parameters))
                .header("APCA-API-KEY-ID", settings.key().id())
                .header("APCA-API-SECRET-KEY", settings.key().secret())
                .header("Accept", "application/json")
                .build();
    }

    /** A request's own timeout ends when the headers come, and would not notice a body that stalls. */
    private HttpResponse<byte[]> send(HttpRequest request) throws IOException {
        CompletableFuture<HttpResponse<byte[]>> response =
                http.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray());
        try {
            return response.get(settings.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            response.cancel(/* mayInterruptIfRunning= */ true);
            throw new IOException(
                    "no whole answer in " + Text.duration(settings.timeout().toSeconds()), e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    private Duration untilReset(HttpHeaders headers) {
        return seconds(number(headers, "Retry-After")
                .or(() -> number(headers, "X-RateLimit-Reset")
                        .map(reset -> reset + 1 - clock.instant().getEpochSecond()))
                .orElse(LONGEST_PAUSE_SECONDS));
    }

    private RuntimeException refusal(HttpResponse<byte[]> response) {
        Matcher invalid = INVALID_SYMBOL.matcher(message(response));
        if (invalid.matches()) {
            return new InvalidSymbolException(invalid.group(1));
        }
        return response.statusCode() == 401 || response.statusCode() == 403
                ? new InvalidInputException(
                        AlpacaSettings.KEY_ID,
                        "Alpaca refused the key with " + describe(response)
                                + "; check its id and secret, and that its plan covers BARCAST_ALPACA_FEED")
                : new InvalidInputException(
                        "Alpaca at " + settings.url() + " refused a request with " + describe(response));
    }

    private String describe(HttpResponse<byte[]> response) {
        String message = message(response);
        return "status " + response.statusCode() + (message.isEmpty() ? "" : " (" + message + ")");
    }

    /** Empty where a gateway has answered with a page of its own. */
    private String message(HttpResponse<byte[]> response) {
        try {
            return shown(Json.MAPPER.readTree(response.body()).path("message").asText());
        } catch (IOException e) {
            return "";
        }
    }

    private String shown(String text) {
        String hidden = settings.key().hiddenIn(text);
        return Text.printable(hidden.substring(0, Math.min(hidden.length(), LONGEST_MESSAGE)));
    }

    private static Optional<Long> number(HttpHeaders headers, String name) {
        return headers.firstValue(name)
                .filter(text -> text.matches("\\d{1,12}"))
                .map(Long::parseLong);
    }

    private static Duration seconds(long wanted) {
        return Duration.ofSeconds(Math.max(1, Math.min(wanted, LONGEST_PAUSE_SECONDS)));
    }
}

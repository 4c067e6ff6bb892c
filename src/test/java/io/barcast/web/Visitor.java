package io.barcast.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.report.Addresses;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stands in for a browser without scripts: it keeps cookies, follows redirects and sends forms. */
final class Visitor {
    private static final Pattern FORM_TOKEN = Pattern.compile("name=\"csrf\" value=\"(\\w+)\"");

    final CookieManager cookies = new CookieManager();
    final Map<String, String> headers = new HashMap<>();
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(cookies)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    String url;

    Visitor(String url) {
        this.url = url;
    }

    Visitor signIn(String token) {
        assertThat(send("/sign-in", "token", token).body()).contains("Sign out");
        return this;
    }

    HttpResponse<String> get(String path) {
        return exchange(request(path));
    }

    /** A page that must be there. */
    String read(String path) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode()).as("%s: %s", path, response.body()).isEqualTo(200);
        assertThat(response.uri().getPath()).isNotEqualTo("/sign-in");
        return response.body();
    }

    /** Sends fields, given as names and values in turn, as a page's own form would. */
    HttpResponse<String> submit(String path, String... fields) {
        return send(
                path,
                Stream.concat(Stream.of("csrf", formToken()), Stream.of(fields)).toArray(String[]::new));
    }

    /** Sends these fields and no others. */
    HttpResponse<String> send(String path, String... fields) {
        String body = Addresses.with("", (Object[]) fields).replaceFirst("^\\?", "");
        return exchange(request(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    /** Sends one file, with further fields as names and values in turn. */
    HttpResponse<String> upload(String path, String fileName, String content, String... more) {
        List<String> fields = new ArrayList<>(List.of("csrf", formToken(), "kind", "ingest", "namesEncoded", "true"));
        fields.addAll(List.of(more));
        String body = IntStream.range(0, fields.size() / 2)
                        .mapToObj(i -> "--edge\r\nContent-Disposition: form-data; name=\"" + fields.get(2 * i)
                                + "\"\r\n\r\n" + fields.get(2 * i + 1) + "\r\n")
                        .collect(Collectors.joining())
                + String.join(
                        "\r\n",
                        "--edge",
                        "Content-Disposition: form-data; name=\"files\"; filename=\""
                                + URLEncoder.encode(fileName, UTF_8) + "\"",
                        "Content-Type: text/csv",
                        "",
                        content,
                        "--edge--",
                        "");
        return exchange(request(path)
                .header("Content-Type", "multipart/form-data; boundary=edge")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    String formToken() {
        return FORM_TOKEN
                .matcher(read("/jobs?state=cancelled&before=1"))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + path)).timeout(Duration.ofMinutes(1));
        headers.forEach(request::header);
        return request;
    }

    private HttpResponse<String> exchange(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** What a reader sees of a page. */
    static String text(String html) {
        return html.replaceAll("(?s)<(script|style)>.*?</\\1>|<[^>]*>", " ")
                .replaceAll("\\s+", " ")
                .replace("&#39;", "'");
    }
}

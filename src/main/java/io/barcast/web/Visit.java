package io.barcast.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.barcast.access.Role;
import io.barcast.access.SignedIn;
import io.barcast.api.Parameters;
import io.barcast.market.Symbols;
import io.barcast.report.html.Page;
import io.barcast.support.Download;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import io.barcast.support.Source;
import io.barcast.support.Text;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One request, and the ways to answer it. A parameter or field that is blank counts as absent. */
final class Visit {
    private static final String SESSION = "barcast.session";
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    private final RoutingContext context;

    Visit(RoutingContext context) {
        this.context = context;
    }

    /** The path and the query. */
    String address() {
        return context.request().uri();
    }

    String path(String name) {
        return Text.printable(requireNonNull(context.pathParam(name)));
    }

    /** The job that the path names. */
    long id() {
        String id = path("id");
        if (!id.matches("\\d{1,18}")) {
            throw new NotFoundException("there is no job " + Text.quote(id));
        }
        return Long.parseLong(id);
    }

    @Nullable
    String query(String name) {
        String value = filled(context.queryParams().get(name));
        return value == null ? null : Text.printable(value);
    }

    @Nullable
    Long number(String name) {
        return Parameters.parse(name, query(name), Long.class);
    }

    <E> @Nullable E choice(String name, Class<E> type) {
        return Parameters.parse(name, query(name), type);
    }

    @Nullable
    String symbol() {
        String symbol = query("symbol");
        return symbol == null ? null : Symbols.normalize(symbol);
    }

    @Nullable
    String field(String name) {
        return filled(context.request().getFormAttribute(name));
    }

    /**
     * A browser sends a part with no name for a file input that was left empty. The form parser would turn each of
     * {@code = , ; :} in a name into a space, so the page's script encodes them.
     */
    List<Source> files() {
        return context.fileUploads().stream()
                .filter(file -> !file.fileName().isEmpty())
                .map(file -> Source.of(
                        field("namesEncoded") == null ? file.fileName() : decoded(file.fileName()),
                        Path.of(file.uploadedFileName())))
                .toList();
    }

    Optional<String> header(String name) {
        return Optional.ofNullable(context.request().getHeader(name));
    }

    Optional<String> cookie(String name) {
        return Optional.ofNullable(context.request().getCookie(name)).map(Cookie::getValue);
    }

    /** Lax, not strict, so that a link in an alert, or the way back from a provider, arrives signed in. */
    void setCookie(String name, String value, Duration life, boolean secure) {
        context.response()
                .addCookie(Cookie.cookie(name, value)
                        .setPath("/")
                        .setMaxAge(life.toSeconds())
                        .setHttpOnly(true)
                        .setSameSite(CookieSameSite.LAX)
                        .setSecure(secure));
    }

    SignedIn session() {
        return requireNonNull(context.get(SESSION));
    }

    void setSession(SignedIn session) {
        context.put(SESSION, session);
    }

    void requireOperator() {
        if (session().role() != Role.OPERATOR) {
            throw Refusal.viewer();
        }
    }

    void show(int status, Page page) {
        String html = PageFrame.around(page, context.request().path(), context.get(SESSION));
        response(status).putHeader("Content-Type", "text/html; charset=utf-8").end(html);
    }

    void redirect(String address) {
        response(303).putHeader("Location", address).end();
    }

    /** Writes no faster than the browser reads. {@code name} must need no quoting. */
    void download(String name, Download file) {
        HttpServerResponse response = response(200)
                .setChunked(true)
                .putHeader("Content-Type", file.mediaType())
                .putHeader("Content-Disposition", "attachment; filename=" + name);
        var out = new BufferedOutputStream(
                new OutputStream() {
                    @Override
                    public void write(int one) throws IOException {
                        write(new byte[] {(byte) one}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int from, int length) throws IOException {
                        try {
                            response.write(Buffer.buffer(length).appendBytes(bytes, from, length))
                                    .toCompletionStage()
                                    .toCompletableFuture()
                                    .orTimeout(5, TimeUnit.MINUTES)
                                    .join();
                        } catch (CompletionException e) {
                            throw new IOException(e);
                        }
                    }
                },
                1 << 16);
        try {
            file.body().writeTo(out);
            out.flush();
            response.end();
        } catch (IOException | UncheckedIOException e) {
            // The browser has gone, or stopped reading.
            response.reset();
        }
    }

    private HttpServerResponse response(int status) {
        context.response().headers().remove("Content-Disposition");
        HEADERS.forEach(context.response()::putHeader);
        return context.response().setStatusCode(status);
    }

    private static String decoded(String name) {
        try {
            return URLDecoder.decode(name, UTF_8);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("files", Text.quote(name) + " is not percent-encoded");
        }
    }

    private static @Nullable String filled(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}

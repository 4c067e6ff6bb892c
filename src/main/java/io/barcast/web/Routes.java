package io.barcast.web;

import static java.util.Objects.requireNonNullElse;

import io.barcast.access.Role;
import io.barcast.access.Sessions;
import io.barcast.access.SignedIn;
import io.barcast.report.Addresses;
import io.barcast.report.html.Assets;
import io.barcast.report.html.Page;
import io.barcast.support.NotFoundException;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Adds routes behind their checks. A post's origin and its sender's role are checked before its body is read. */
final class Routes {
    private static final long LARGEST_UPLOAD = 4L << 30;
    private static final long LARGEST_FORM = 4 << 20;

    private final Router router;
    private final Sessions sessions;
    private final BodyHandler forms =
            BodyHandler.create(false).setBodyLimit(LARGEST_FORM).setMergeFormAttributes(false);
    private final BodyHandler uploads = BodyHandler.create(privateFolder())
            .setBodyLimit(LARGEST_UPLOAD)
            .setMergeFormAttributes(false)
            .setDeleteUploadedFilesOnEnd(true);

    Routes(Router router, Sessions sessions) {
        this.router = router;
        this.sessions = sessions;
    }

    void asset(String name, String type, Assets.Asset asset) {
        reading(router.route("/assets/" + name))
                .handler(context -> context.response()
                        .putHeader("Content-Type", type + "; charset=utf-8")
                        .putHeader("X-Content-Type-Options", "nosniff")
                        // During an upgrade, one replica's page may ask another replica for its assets.
                        .putHeader(
                                "Cache-Control",
                                context.queryParam("v").contains(asset.version())
                                        ? "max-age=31536000, immutable"
                                        : "no-store")
                        .end(asset.text()));
    }

    /** For anyone. */
    void open(String path, Consumer<Visit> answer) {
        blocking(reading(router.route(path)), answer).failureHandler(Routes::fail);
    }

    /** For anyone, from this site's own pages. */
    void openPost(String path, Consumer<Visit> answer) {
        receive(path, Routes::requireSameOrigin, /* files= */ false, answer);
    }

    void get(String path, Consumer<Visit> answer) {
        open(path, visit -> whenSignedIn(visit, answer));
    }

    void page(String path, Function<Visit, Page> page) {
        get(path, visit -> visit.show(200, page.apply(visit)));
    }

    void post(String path, Role least, Consumer<Visit> answer) {
        Consumer<Visit> check = visit -> {
            requireSameOrigin(visit);
            SignedIn session = signedIn(visit)
                    .orElseThrow(() ->
                            new Refusal(403, "You are signed out", "Nothing was changed. Sign in, and try again."));
            if (session.role() != Role.OPERATOR && least == Role.OPERATOR) {
                throw Refusal.viewer();
            }
        };
        receive(
                path,
                check,
                /* files= */ least == Role.OPERATOR,
                visit -> {
                    if (!visit.session().issued(visit.field("csrf"))) {
                        throw new Refusal(
                                403,
                                "That form is out of date",
                                "Nothing was changed. Go back, reload the page, and try again.");
                    }
                    answer.accept(visit);
                });
    }

    /** A change that an operator makes, which returns the page to go to. */
    void action(String path, Function<Visit, String> change) {
        post(path, Role.OPERATOR, visit -> visit.redirect(change.apply(visit)));
    }

    void otherwiseNotFound() {
        blocking(reading(router.routeWithRegex("/(?!api/|q/|q$).*").last()), visit -> {
                    signedIn(visit);
                    throw new NotFoundException("there is no such page");
                })
                .failureHandler(Routes::fail);
    }

    private void receive(String path, Consumer<Visit> check, boolean files, Consumer<Visit> answer) {
        router.post(path)
                .handler(context -> {
                    context.request().pause();
                    context.next();
                })
                .failureHandler(Routes::fail);
        router.post(path)
                .blockingHandler(
                        context -> {
                            check.accept(new Visit(context));
                            context.vertx()
                                    .runOnContext(unused -> (files && isMultipart(context.request()) ? uploads : forms)
                                            .handle(context));
                        },
                        false);
        blocking(router.post(path), answer);
    }

    private void whenSignedIn(Visit visit, Consumer<Visit> answer) {
        if (signedIn(visit).isPresent()) {
            answer.accept(visit);
        } else {
            visit.redirect(Addresses.with("/sign-in", "next", visit.address().equals("/") ? null : visit.address()));
        }
    }

    private Optional<SignedIn> signedIn(Visit visit) {
        Optional<SignedIn> session = visit.cookie(Sessions.COOKIE).flatMap(sessions::find);
        session.ifPresent(visit::setSession);
        return session;
    }

    /** Browsers send {@code Sec-Fetch-Site} only over HTTPS and to loopback; elsewhere the origin must be this host. */
    private static void requireSameOrigin(Visit visit) {
        boolean same = visit.header("Sec-Fetch-Site")
                .map(site -> site.equals("same-origin"))
                .or(() -> visit.header("Origin")
                        .map(origin -> origin.replaceFirst("^https?://", "")
                                .equalsIgnoreCase(visit.header("Host").orElse(""))))
                .orElse(true);
        if (!same) {
            throw new Refusal(403, "That form came from another site", "Nothing was changed.");
        }
    }

    private static void fail(RoutingContext context) {
        if (!context.request().isEnded()) {
            context.request().resume();
        }
        Refusal refusal = Refusal.of(context.failure(), context.statusCode());
        if (context.response().headWritten()) {
            // Half a download must not pass for a whole one.
            context.response().reset();
        } else {
            new Visit(context).show(refusal.status(), refusal.page());
        }
    }

    private static boolean isMultipart(HttpServerRequest request) {
        return requireNonNullElse(request.getHeader("Content-Type"), "").startsWith("multipart/form-data");
    }

    private static Route reading(Route route) {
        return route.method(HttpMethod.GET).method(HttpMethod.HEAD);
    }

    private static Route blocking(Route route, Consumer<Visit> answer) {
        return route.blockingHandler(context -> answer.accept(new Visit(context)), false);
    }

    private static String privateFolder() {
        try {
            Path folder = Files.createTempDirectory("barcast-uploads");
            folder.toFile().deleteOnExit();
            return folder.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

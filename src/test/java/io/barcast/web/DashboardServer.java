package io.barcast.web;

import io.barcast.access.Access;
import io.barcast.access.Sessions;
import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The dashboard's routes on a loopback port, without the rest of the server. */
final class DashboardServer implements AutoCloseable {
    private final Vertx vertx = Vertx.vertx();
    private final Router router = Router.router(vertx);
    final String url;

    DashboardServer(Barcast barcast, Map<String, String> settings) {

        int port = vertx.createHttpServer()
                .requestHandler(router)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
        url = "http://127.0.0.1:" + port;
        Map<String, String> all = new HashMap<>(Map.of("BARCAST_PUBLIC_URL", url));
        all.putAll(settings);
        Access access = new Settings(all).access();
        new Dashboard(barcast, access, new Sessions(barcast.database().jdbi(), access)).mount(router);
    }

    /** The routes that take this method, with 1 for each parameter. */
    List<String> paths(String method) {
        return router.getRoutes().stream()
                .filter(route -> route.getPath() != null && route.methods().contains(HttpMethod.valueOf(method)))
                .map(route -> route.getPath().replaceAll(":\\w+", "1"))
                .distinct()
                .toList();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }
}

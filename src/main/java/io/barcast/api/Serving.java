package io.barcast.api;

import io.barcast.app.Settings;
import io.barcast.support.Text;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.vertx.http.HttpServer;
import java.util.logging.Logger;

/** Says where the server listens, in place of the framework's own lines, and waits for the signal to stop. */
public class Serving implements QuarkusApplication {
    private static final Logger LOG = Logger.getLogger(Serving.class.getName());

    private final HttpServer http;
    private final Settings settings;

    Serving(HttpServer http, Settings settings) {
        this.settings = settings;
        this.http = http;
    }

    @Override
    public int run(String... unused) {
        String host = settings.host();
        LOG.info(Text.format(
                "Listening on: http://%s:%d", host.contains(":") ? "[" + host + "]" : host, http.getPort()));
        LOG.info("The dashboard is at /, and the API's guide at /q/swagger-ui");
        settings.tokenFile().ifPresent(file -> LOG.info("The token that signs you in is in " + file));
        Quarkus.waitForExit();
        return 0;
    }
}

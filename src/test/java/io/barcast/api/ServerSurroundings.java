package io.barcast.api;

import com.nimbusds.jose.JOSEException;
import io.barcast.app.ServerConfig;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/** What the server in a {@code QuarkusTest} has around it: a new home for its embedded database, two tokens and a provider. */
public class ServerSurroundings implements QuarkusTestResourceLifecycleManager {
    private OidcProvider provider;
    private Path home;

    @Override
    public Map<String, String> start() {
        try {
            provider = new OidcProvider();
            home = Files.createTempDirectory("barcast-test");
        } catch (IOException | JOSEException e) {
            throw new IllegalStateException(e);
        }
        return Map.of(
                ServerConfig.VARIABLES + "BARCAST_HOME", home.toString(),
                ServerConfig.VARIABLES + "BARCAST_WORKERS", "0",
                ServerConfig.VARIABLES + "BARCAST_TOKEN", "operator",
                ServerConfig.VARIABLES + "BARCAST_VIEWER_TOKEN", "viewer",
                ServerConfig.VARIABLES + "BARCAST_OIDC_ISSUER", provider.issuer());
    }

    @Override
    public void inject(TestInjector test) {
        test.injectIntoFields(provider, new TestInjector.MatchesType(OidcProvider.class));
    }

    @Override
    public void stop() {
        provider.close();
        try {
            PathUtils.deleteDirectory(home);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

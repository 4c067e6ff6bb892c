package io.barcast.app;

import io.barcast.db.Address;
import io.barcast.db.EmbeddedPostgres;
import io.barcast.db.Pools;
import io.quarkus.runtime.ExecutionMode;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.common.MapBackedConfigSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Gives Quarkus its configuration from Barcast's settings, and starts the embedded database if they name no other. */
public final class ServerConfig implements ConfigSourceFactory {
    /** Properties with this prefix, if there are any, take the place of the whole environment. */
    public static final String VARIABLES = "barcast.environment.";

    /** Above system properties and {@code QUARKUS_} variables, so that the server and its workers cannot disagree. */
    private static final int ORDINAL = 450;

    /** The properties, with what they were made from. {@code release} ends this process's use of the database. */
    static final class Source extends MapBackedConfigSource {
        private static final long serialVersionUID = 1L;

        final transient Settings settings;
        final transient Address address;
        final transient Runnable release;

        Source(Settings settings, Address address, Runnable release) {
            super("Barcast's settings", properties(settings, address), ORDINAL);
            this.settings = settings;
            this.address = address;
            this.release = release;
        }
    }

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        // The build reads configuration too, and must neither start a database nor record a password.
        if (ExecutionMode.current() != ExecutionMode.RUNTIME_INIT) {
            return List.of();
        }
        var settings = new Settings(variables(context));
        // Later, a fault in these could leave the embedded database running, or show only in the log.
        settings.access();
        settings.logsJson();
        settings.logRetention();
        return List.of(settings.database()
                .map(address -> new Source(settings, address, () -> {}))
                .orElseGet(() -> {
                    EmbeddedPostgres server = EmbeddedPostgres.join(settings.home());
                    return new Source(settings, server.address(), server::close);
                }));
    }

    private static Map<String, String> variables(ConfigSourceContext context) {
        Map<String, String> given = new HashMap<>();
        context.iterateNames().forEachRemaining(name -> {
            if (name.startsWith(VARIABLES)) {
                given.put(
                        name.substring(VARIABLES.length()),
                        context.getValue(name).getValue());
            }
        });
        return given.isEmpty() ? System.getenv() : given;
    }

    private static Map<String, String> properties(Settings settings, Address address) {
        Map<String, String> properties = new HashMap<>();
        properties.put("quarkus.http.host", settings.host());
        properties.put("quarkus.log.console.json.enabled", Boolean.toString(settings.logsJson()));
        // Quarkus would take a dollar sign in a password for the start of an expression.
        Pools.forQuarkus(address)
                .forEach((name, value) -> properties.put(
                        "quarkus.datasource." + name, value.toString().replace("$", "\\$")));
        return properties;
    }
}

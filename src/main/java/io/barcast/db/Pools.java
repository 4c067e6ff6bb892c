package io.barcast.db;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.configuration.AgroalConnectionPoolConfiguration.ConnectionValidator;
import io.agroal.api.configuration.supplier.AgroalDataSourceConfigurationSupplier;
import io.agroal.api.exceptionsorter.PostgreSQLExceptionSorter;
import io.agroal.api.security.NamePrincipal;
import io.agroal.api.security.SimplePassword;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.postgresql.Driver;

/** One set of rules for Agroal's pools, whether a command builds one or Quarkus builds the server's. */
public final class Pools {
    /** How long a caller waits for a connection. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final int MOST_CONNECTIONS = 16;
    /** A connection that has been idle for longer is tested before use, as the database may have restarted. */
    private static final Duration TRUSTED_IDLE = Duration.ofMillis(500);

    private static final int TEST_SECONDS = 5;
    private static final Duration LONGEST_IDLE = Duration.ofMinutes(10);
    private static final Duration LONGEST_LIFE = Duration.ofMinutes(30);
    /** The time-out keeps a frozen process from holding its locks for ever. */
    private static final String FIRST_SQL =
            "set search_path = " + Database.SCHEMA + "; set idle_in_transaction_session_timeout = '5min'";

    private static final Map<String, String> DRIVER_PROPERTIES =
            Map.of("ApplicationName", "barcast", "tcpKeepAlive", "true");

    private Pools() {}

    static AgroalDataSource open(Address address) {
        var config = new AgroalDataSourceConfigurationSupplier();
        var connections = config.connectionPoolConfiguration()
                .maxSize(MOST_CONNECTIONS)
                .acquisitionTimeout(PATIENCE)
                .idleValidationTimeout(TRUSTED_IDLE)
                .connectionValidator(ConnectionValidator.defaultValidatorWithTimeout(TEST_SECONDS))
                .exceptionSorter(new PostgreSQLExceptionSorter())
                .reapTimeout(LONGEST_IDLE)
                .maxLifetime(LONGEST_LIFE)
                .connectionFactoryConfiguration()
                .connectionProviderClass(Driver.class)
                .jdbcUrl(address.requireWellFormed().jdbcUrl())
                .initialSql(FIRST_SQL);
        DRIVER_PROPERTIES.forEach(connections::jdbcProperty);
        Optional.ofNullable(address.user()).map(NamePrincipal::new).ifPresent(connections::principal);
        Optional.ofNullable(address.password()).map(SimplePassword::new).ifPresent(connections::credential);
        return new io.agroal.pool.DataSource(config.get());
    }

    /** The same pool, as the properties under {@code quarkus.datasource}. */
    public static Map<String, Object> forQuarkus(Address address) {
        Map<String, Object> properties = new HashMap<>(Map.of(
                "jdbc.max-size", MOST_CONNECTIONS,
                "jdbc.acquisition-timeout", PATIENCE,
                "jdbc.foreground-validation-interval", TRUSTED_IDLE,
                "jdbc.validation-query-timeout", TEST_SECONDS,
                "jdbc.idle-removal-interval", LONGEST_IDLE,
                "jdbc.max-lifetime", LONGEST_LIFE,
                "jdbc.url", address.requireWellFormed().jdbcUrl(),
                "jdbc.new-connection-sql", FIRST_SQL));
        DRIVER_PROPERTIES.forEach((name, value) -> properties.put("jdbc.additional-jdbc-properties." + name, value));
        Optional.ofNullable(address.user()).ifPresent(user -> properties.put("username", user));
        Optional.ofNullable(address.password()).ifPresent(password -> properties.put("password", password));
        return properties;
    }
}

package io.barcast.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.time.Duration;
import javax.sql.DataSource;
import org.jdbi.v3.core.HandleScope;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.extension.HandleSupplier;
import org.jspecify.annotations.Nullable;

/** A pool of connections to Barcast's schema. */
public final class Database implements AutoCloseable {
    static final String SCHEMA = "barcast";

    private static final int MOST_CONNECTIONS = 16;

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Runnable afterClose;

    private Database(Address address, Runnable afterClose) {
        this.afterClose = afterClose;
        var config = new HikariConfig();
        config.setDriverClassName("org.postgresql.Driver");
        config.setJdbcUrl(address.jdbcUrl());
        config.setUsername(address.user());
        config.setPassword(address.password());
        config.setMaximumPoolSize(MOST_CONNECTIONS);
        config.setMinimumIdle(0);
        config.setConnectionTimeout(Duration.ofSeconds(10).toMillis());
        config.addDataSourceProperty("ApplicationName", "barcast");
        config.addDataSourceProperty("tcpKeepAlive", "true");
        // A frozen process must not hold its locks for ever.
        config.setConnectionInitSql(
                "set search_path = " + SCHEMA + "; set idle_in_transaction_session_timeout = '5min'");
        try {
            pool = new HikariDataSource(config);
        } catch (RuntimeException e) {
            afterClose.run();
            // Other messages than the driver's own may repeat the URL, with its password.
            Throwable cause = e instanceof HikariPool.PoolInitializationException ? e.getCause() : null;
            throw new UnavailableException(
                    "cannot connect to " + address + ": "
                            + (cause == null ? "the URL is malformed" : cause.getMessage()),
                    cause);
        }
        jdbi = Jdbi.create(pool);
        jdbi.setHandleScope(new Unshared());
    }

    /**
     * By default, a call made during a transaction silently joins it. A log line or a lease's end would then wait for
     * that transaction, and vanish with it. Here, only code that is given a handle takes part.
     */
    private static final class Unshared implements HandleScope {
        @Override
        public @Nullable HandleSupplier get() {
            return null;
        }

        @Override
        public void set(HandleSupplier supplier) {}

        @Override
        public void clear() {}
    }

    /** Connects without touching the schema; see {@link Migrations}. */
    public static Database external(Address address) {
        return new Database(address, () -> {});
    }

    public static Database embedded(Home home) {
        EmbeddedPostgres server = EmbeddedPostgres.join(home);
        return new Database(server.address(), server::close);
    }

    public Jdbi jdbi() {
        return jdbi;
    }

    DataSource dataSource() {
        return pool;
    }

    @Override
    public synchronized void close() {
        if (!pool.isClosed()) {
            pool.close();
            afterClose.run();
        }
    }
}

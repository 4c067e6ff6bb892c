package io.barcast.db;

import io.agroal.api.AgroalDataSource;
import io.barcast.support.Threads;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import javax.sql.DataSource;
import org.jdbi.v3.core.HandleScope;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.extension.HandleSupplier;
import org.jspecify.annotations.Nullable;

/** A pool of connections to Barcast's schema. */
public final class Database implements AutoCloseable {
    static final String SCHEMA = "barcast";

    private final AgroalDataSource pool;
    private final Jdbi jdbi;
    private final Runnable afterClose;
    private volatile boolean closed;

    /** Takes over a pool that follows the rules in {@link Pools}, and makes its first connection. */
    public Database(AgroalDataSource pool, Address address, Runnable afterClose) {
        this.pool = pool;
        this.afterClose = afterClose;
        try {
            pool.getConnection().close();
        } catch (SQLException e) {
            close();
            // The pool's own failure, which has no SQL state, is its time-out.
            SQLException cause = e.getSQLState() != null ? e : outage(e);
            throw new UnavailableException("cannot connect to " + address + ": " + e.getMessage(), cause);
        }
        jdbi = Jdbi.create(this::borrow);
        jdbi.setHandleScope(new Unshared());
    }

    /** Agroal gives up after two refusals. Trying for longer lets a restart of the database pass unnoticed. */
    private Connection borrow() throws SQLException {
        long start = System.nanoTime();
        while (true) {
            try {
                return pool.getConnection();
            } catch (SQLException e) {
                if (closed) {
                    throw e;
                }
                if (System.nanoTime() - start >= Pools.PATIENCE.toNanos()) {
                    throw outage(e);
                }
                Threads.sleep(Duration.ofMillis(50));
            }
        }
    }

    private static SQLException outage(SQLException cause) {
        return new SQLTransientConnectionException(cause.getMessage(), cause);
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
        return new Database(Pools.open(address), address, () -> {});
    }

    public static Database embedded(Home home) {
        EmbeddedPostgres server = EmbeddedPostgres.join(home);
        return new Database(Pools.open(server.address()), server.address(), server::close);
    }

    public Jdbi jdbi() {
        return jdbi;
    }

    public boolean answers() {
        try {
            jdbi.useHandle(handle -> handle.execute("select 1"));
            return true;
        } catch (JdbiException e) {
            return false;
        }
    }

    DataSource dataSource() {
        return pool;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            pool.close();
            afterClose.run();
        }
    }
}

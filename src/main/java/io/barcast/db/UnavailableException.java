package io.barcast.db;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The database or the server cannot be reached or started. The message is for the user, and holds no secret. */
public final class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Whether waiting can help. It cannot with a wrong password, a missing database or a schema of another release. */
    public boolean mayPass() {
        for (Throwable cause = getCause(); cause != null; cause = cause.getCause()) {
            if (isOutage(cause)) {
                return true;
            }
        }
        return false;
    }

    /** The pool's time-out, a lost connection, too many clients, a shutdown, a frozen transaction, or a failover. */
    private static boolean isOutage(Throwable cause) {
        return cause instanceof SQLTransientConnectionException
                || (cause instanceof SQLException sql
                        && String.valueOf(sql.getSQLState()).matches("08...|53300|57P..|25P03|25006"));
    }

    /** The failure to reach the database that lies behind this exception, if that is what went wrong. */
    public static Optional<UnavailableException> behind(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnavailableException unavailable) {
                return Optional.of(unavailable);
            }
            if (isOutage(cause)) {
                return Optional.of(
                        new UnavailableException("the database is unavailable: " + cause.getMessage(), failure));
            }
        }
        return Optional.empty();
    }
}

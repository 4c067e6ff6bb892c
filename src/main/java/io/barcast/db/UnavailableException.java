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

    /** The failure to reach the database that lies behind this exception, if that is what went wrong. */
    public static Optional<UnavailableException> behind(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnavailableException unavailable) {
                return Optional.of(unavailable);
            }
            // Classes 08 and 57P are lost connections and shutdowns; the pool's time-out has a type of its own.
            if (cause instanceof SQLTransientConnectionException
                    || (cause instanceof SQLException sql
                            && String.valueOf(sql.getSQLState()).matches("08...|57P.."))) {
                return Optional.of(
                        new UnavailableException("the database is unavailable: " + cause.getMessage(), failure));
            }
        }
        return Optional.empty();
    }
}

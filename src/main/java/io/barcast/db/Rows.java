package io.barcast.db;

import io.barcast.support.Json;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Reads columns that may be null. */
public final class Rows {
    private Rows() {}

    public static <T> @Nullable T json(ResultSet row, String column, Class<T> type) throws SQLException {
        String json = row.getString(column);
        return json == null ? null : Json.read(json, type);
    }

    public static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** Runs a query that must follow an index. Until it is analyzed, a new job's rows are thought to be few, and would all be read and sorted. */
    public static <T> T inIndexOrder(Jdbi jdbi, Function<Handle, T> query) {
        return jdbi.inTransaction(handle -> {
            handle.execute("set local enable_sort = off; set local jit = off");
            return query.apply(handle);
        });
    }
}

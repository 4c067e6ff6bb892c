package io.barcast.db;

import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/** Reads a query's rows through PostgreSQL's binary COPY. No value may be null. */
public final class CopyReader {
    private ByteBuffer row = ByteBuffer.allocate(0);

    private CopyReader() {}

    /** COPY takes no parameters, so the query must hold nothing that a user wrote. */
    public static void forEach(Handle handle, String query, Consumer<CopyReader> action) {
        try {
            CopyOut copy = handle.getConnection()
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyOut("copy (" + query + ") to stdout (format binary)");
            var reader = new CopyReader();
            // Each message is one row. The first starts with the header, and the last is a column count of -1.
            int skip = CopyWriter.HEADER.length;
            for (byte[] message; (message = copy.readFromCopy()) != null; skip = 0) {
                reader.row = ByteBuffer.wrap(message).position(skip);
                if (reader.row.hasRemaining() && reader.row.getShort() > 0) {
                    action.accept(reader);
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** In epoch seconds. */
    public long timestamp() {
        row.getInt();
        return Math.floorDiv(row.getLong(), 1_000_000) + CopyWriter.EPOCH;
    }

    public double number() {
        row.getInt();
        return row.getDouble();
    }
}

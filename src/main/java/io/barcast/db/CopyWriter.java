package io.barcast.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Inserts rows through PostgreSQL's binary COPY. */
public final class CopyWriter {
    /** PostgreSQL counts time from 2000. */
    static final long EPOCH = 946_684_800;

    static final byte[] HEADER = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1);

    private static final int SEND_BYTES = 1 << 16;
    private static final int FLOAT4_TYPE = 700;

    private final CopyIn copy;
    private final int columns;
    /** Room for the largest row, a forecast of 64 steps and 64 quantiles, on top of what waits to be sent. */
    private final ByteBuffer buffer = ByteBuffer.allocate(2 * SEND_BYTES).put(HEADER);

    private CopyWriter(CopyIn copy) {
        this.copy = copy;
        this.columns = copy.getFieldCount();
    }

    /** Runs {@code rows}, which writes each row with {@link #row}, against {@code table (column, ...)}. */
    public static void into(Handle handle, String table, Consumer<CopyWriter> rows) {
        try {
            CopyIn copy = handle.getConnection()
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("copy " + table + " from stdin (format binary)");
            try {
                var writer = new CopyWriter(copy);
                rows.accept(writer);
                writer.buffer.putShort((short) -1);
                writer.send();
                copy.endCopy();
            } finally {
                if (copy.isActive()) {
                    copy.cancelCopy();
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Starts a row; its values follow in the order of the columns. */
    public CopyWriter row() {
        if (buffer.position() >= SEND_BYTES) {
            send();
        }
        buffer.putShort((short) columns);
        return this;
    }

    public CopyWriter integer(int value) {
        buffer.putInt(Integer.BYTES).putInt(value);
        return this;
    }

    public CopyWriter bigint(long value) {
        buffer.putInt(Long.BYTES).putLong(value);
        return this;
    }

    public CopyWriter timestamp(long epochSecond) {
        return bigint((epochSecond - EPOCH) * 1_000_000);
    }

    public CopyWriter number(double value) {
        buffer.putInt(Double.BYTES).putDouble(value);
        return this;
    }

    public CopyWriter bool(boolean value) {
        buffer.putInt(1).put((byte) (value ? 1 : 0));
        return this;
    }

    public CopyWriter text(String value) {
        byte[] bytes = value.getBytes(UTF_8);
        buffer.putInt(bytes.length).put(bytes);
        return this;
    }

    /** A {@code real[]}. */
    public CopyWriter reals(float[] values, int from, int count) {
        // After the length: one dimension, no nulls, the element type, the size, and the first index.
        buffer.putInt(20 + 8 * count)
                .putInt(1)
                .putInt(0)
                .putInt(FLOAT4_TYPE)
                .putInt(count)
                .putInt(1);
        for (int i = from; i < from + count; i++) {
            buffer.putInt(Float.BYTES).putFloat(values[i]);
        }
        return this;
    }

    private void send() {
        try {
            copy.writeToCopy(buffer.array(), 0, buffer.position());
            buffer.clear();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}

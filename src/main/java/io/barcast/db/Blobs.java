package io.barcast.db;

import io.barcast.support.ChunkStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Bytes of any size, stored in chunks so that neither side holds them in one piece. */
public final class Blobs {
    private static final int CHUNK = 1 << 20;

    private Blobs() {}

    /** Stores the stream, and returns the blob's id. */
    public static long write(Handle handle, InputStream in) throws IOException {
        long id = handle.select("insert into blob default values returning id")
                .mapTo(Long.class)
                .one();
        byte[] chunk = in.readNBytes(CHUNK);
        for (int position = 0; chunk.length > 0; position++) {
            handle.execute("insert into blob_chunk (blob_id, position, bytes) values (?, ?, ?)", id, position, chunk);
            chunk = in.readNBytes(CHUNK);
        }
        return id;
    }

    /** Fetches chunks as they are read, and holds no connection in between. */
    public static InputStream read(Jdbi jdbi, long id) {
        List<Integer> positions = jdbi.withHandle(
                handle -> handle.select("select position from blob_chunk where blob_id = ? order by position", id)
                        .mapTo(Integer.class)
                        .list());
        return new ChunkStream(positions.stream()
                .<Supplier<byte[]>>map(position -> () -> chunk(jdbi, id, position))
                .toList());
    }

    private static byte[] chunk(Jdbi jdbi, long id, int position) {
        return jdbi.withHandle(
                handle -> handle.select("select bytes from blob_chunk where blob_id = ? and position = ?", id, position)
                        .mapTo(byte[].class)
                        .one());
    }
}

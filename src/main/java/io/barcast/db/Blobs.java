package io.barcast.db;

import io.airlift.compress.snappy.SnappyCompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.barcast.support.ChunkStream;
import io.barcast.support.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
        byte[] first = in.readNBytes(CHUNK);
        CompletableFuture<byte[]> packed = first.length == 0 ? null : CompletableFuture.completedFuture(pack(first));
        for (int position = 0; packed != null; position++) {
            byte[] next = in.readNBytes(CHUNK);
            byte[] chunk = Threads.join(packed);
            // The next chunk is compressed while the database writes this one.
            packed = next.length == 0 ? null : CompletableFuture.supplyAsync(() -> pack(next));
            handle.execute("insert into blob_chunk (blob_id, position, bytes) values (?, ?, ?)", id, position, chunk);
        }
        return id;
    }

    /** Snappy halves a CSV file in less time than the database would take to write the other half. */
    public static byte[] pack(byte[] bytes) {
        var snappy = new SnappyCompressor();
        byte[] packed = new byte[snappy.maxCompressedLength(bytes.length)];
        return Arrays.copyOf(packed, snappy.compress(bytes, 0, bytes.length, packed, 0, packed.length));
    }

    public static byte[] unpack(byte[] packed) {
        byte[] bytes = new byte[SnappyDecompressor.getUncompressedLength(packed, 0)];
        new SnappyDecompressor().decompress(packed, 0, packed.length, bytes, 0, bytes.length);
        return bytes;
    }

    /** Fetches chunks as they are read, and holds no connection in between. */
    public static InputStream read(Jdbi jdbi, long id) {
        List<Integer> positions = jdbi.withHandle(
                handle -> handle.select("select position from blob_chunk where blob_id = ? order by position", id)
                        .mapTo(Integer.class)
                        .list());
        return new ChunkStream(positions.stream()
                .<Supplier<byte[]>>map(position -> () -> unpack(chunk(jdbi, id, position)))
                .toList());
    }

    private static byte[] chunk(Jdbi jdbi, long id, int position) {
        return jdbi.withHandle(
                handle -> handle.select("select bytes from blob_chunk where blob_id = ? and position = ?", id, position)
                        .mapTo(byte[].class)
                        .one());
    }
}

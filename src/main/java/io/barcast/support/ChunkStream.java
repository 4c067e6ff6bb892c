package io.barcast.support;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** Bytes that are made or fetched one chunk at a time, as they are read. No chunk may be empty. */
public final class ChunkStream extends InputStream {
    private final Iterator<Supplier<byte[]>> chunks;
    private ByteBuffer chunk = ByteBuffer.allocate(0);

    public ChunkStream(List<Supplier<byte[]>> chunks) {
        this.chunks = chunks.iterator();
    }

    @Override
    public int read() {
        return available() > 0 ? chunk.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        int count = Math.min(length, available());
        chunk.get(into, offset, count);
        return count == 0 && length > 0 ? -1 : count;
    }

    /** 0 only at the end, since GZIPInputStream looks for another member only if more is said to be available. */
    @Override
    public int available() {
        if (!chunk.hasRemaining() && chunks.hasNext()) {
            chunk = ByteBuffer.wrap(chunks.next().get());
        }
        return chunk.remaining();
    }
}

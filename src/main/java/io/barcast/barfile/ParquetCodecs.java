package io.barcast.barfile;

import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Parquet's decompressors in plain Java. The library's own need Hadoop and native code. */
record ParquetCodecs(long mostPageBytes) implements CompressionCodecFactory {
    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
        return new BytesInputDecompressor() {
            @Override
            public BytesInput decompress(BytesInput packed, int size) throws IOException {
                return BytesInput.from(unpack(codec, packed.toInputStream().readAllBytes(), size));
            }

            @Override
            public void decompress(ByteBuffer packed, int packedSize, ByteBuffer output, int size) throws IOException {
                byte[] bytes = new byte[packedSize];
                packed.get(bytes);
                output.put(unpack(codec, bytes, size));
            }

            @Override
            public void release() {}
        };
    }

    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName codec) {
        throw new UnsupportedOperationException("Parquet is only read");
    }

    @Override
    public void release() {}

    private byte[] unpack(CompressionCodecName codec, byte[] packed, int size) throws IOException {
        if (size > mostPageBytes) {
            throw new UnreadableException("a page unpacks to more than the limit");
        }
        return switch (codec) {
            case UNCOMPRESSED -> packed;
            case GZIP -> new GZIPInputStream(new ByteArrayInputStream(packed)).readNBytes(size);
            case SNAPPY -> unpack(new SnappyDecompressor(), packed, size);
            case ZSTD -> unpack(new ZstdDecompressor(), packed, size);
            case LZ4_RAW -> unpack(new Lz4Decompressor(), packed, size);
            default -> throw new UnreadableException("it uses " + codec + "; use snappy, zstd, gzip or lz4");
        };
    }

    private static byte[] unpack(Decompressor decompressor, byte[] packed, int size) throws IOException {
        byte[] bytes = new byte[size];
        if (decompressor.decompress(packed, 0, packed.length, bytes, 0, size) != size) {
            throw new EOFException("a page is short");
        }
        return bytes;
    }
}

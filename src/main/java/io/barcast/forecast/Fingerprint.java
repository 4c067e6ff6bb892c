package io.barcast.forecast;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.market.Bars;
import io.barcast.support.Digests;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;

/** A SHA-256 of bars, by which a model version, a checkpoint or a stored forecast names the data behind it. */
public final class Fingerprint {
    private final MessageDigest digest = Digests.sha256();

    public Fingerprint add(Bars bars) {
        digest.update((bars.symbol() + " " + bars.size()).getBytes(UTF_8));
        ByteBuffer column = ByteBuffer.allocate(Long.BYTES * bars.size());
        column.asLongBuffer().put(bars.time());
        digest.update(column.array());
        for (double[] values : List.of(bars.open(), bars.high(), bars.low(), bars.close(), bars.volume())) {
            column.asDoubleBuffer().put(values);
            digest.update(column.array());
        }
        return this;
    }

    public Fingerprint add(String text) {
        digest.update(text.getBytes(UTF_8));
        return this;
    }

    /** In hexadecimal. It ends the fingerprint. */
    public String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }
}

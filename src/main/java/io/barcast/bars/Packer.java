package io.barcast.bars;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.db.Blobs;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.Factors;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Stream;

/** Writes the record of a journal step. {@link Unpacker} reads the same values in the same order. */
final class Packer {
    /** Raise it when a record's layout changes, and keep reading the old one. */
    static final int FORMAT = 1;

    private ByteBuffer buffer = ByteBuffer.allocate(256).put((byte) FORMAT);

    Packer flag(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
        return this;
    }

    Packer text(String value) {
        byte[] bytes = value.getBytes(UTF_8);
        room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
        return this;
    }

    /** Each is written as its distance from the one before. Those repeat, and so take next to no room once compressed. */
    Packer stamps(long[] stamps) {
        room(Integer.BYTES + Long.BYTES * stamps.length).putInt(stamps.length);
        long[] distances = new long[stamps.length];
        Arrays.setAll(distances, i -> stamps[i] - (i == 0 ? 0 : stamps[i - 1]));
        buffer.asLongBuffer().put(distances);
        buffer.position(buffer.position() + Long.BYTES * stamps.length);
        return this;
    }

    Packer stamps(Collection<Long> stamps) {
        return stamps(stamps.stream().mapToLong(Long::longValue).toArray());
    }

    Packer bars(Bars bars) {
        stamps(bars.time());
        Stream.of(bars.open(), bars.high(), bars.low(), bars.close(), bars.volume())
                .forEach(this::numbers);
        return this;
    }

    Packer factors(Factors factors) {
        stamps(factors.steps().keySet());
        numbers(factors.steps().values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray());
        return this;
    }

    Packer clock(BarClock clock) {
        return text(clock.calendar().name()).text(clock.interval().label());
    }

    byte[] bytes() {
        return Blobs.pack(Arrays.copyOf(buffer.array(), buffer.position()));
    }

    private void numbers(double[] values) {
        room(Double.BYTES * values.length).asDoubleBuffer().put(values);
        buffer.position(buffer.position() + Double.BYTES * values.length);
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(Math.addExact(buffer.position(), bytes) + 1024)
                    .put(buffer.flip());
        }
        return buffer;
    }
}

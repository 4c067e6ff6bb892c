package io.barcast.bars;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.db.Blobs;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Factors;
import io.barcast.market.Interval;
import io.barcast.support.ConflictException;
import io.barcast.support.Labelled;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads what a {@link Packer} has written. */
final class Unpacker {
    private final ByteBuffer buffer;

    Unpacker(byte[] record) {
        buffer = ByteBuffer.wrap(Blobs.unpack(record));
        if (buffer.get() != Packer.FORMAT) {
            throw new ConflictException("a newer Barcast recorded this load; upgrade first");
        }
    }

    boolean flag() {
        return buffer.get() == 1;
    }

    String text() {
        byte[] bytes = new byte[buffer.getInt()];
        buffer.get(bytes);
        return new String(bytes, UTF_8);
    }

    long[] stamps() {
        long[] stamps = new long[buffer.getInt()];
        Arrays.setAll(stamps, i -> buffer.getLong() + (i == 0 ? 0 : stamps[i - 1]));
        return stamps;
    }

    Bars bars(String symbol, BarClock clock) {
        long[] time = stamps();
        int size = time.length;
        return new Bars(symbol, clock, time, numbers(size), numbers(size), numbers(size), numbers(size), numbers(size));
    }

    Factors factors() {
        NavigableMap<Long, Double> steps = new TreeMap<>();
        for (long time : stamps()) {
            steps.put(time, buffer.getDouble());
        }
        return new Factors(steps);
    }

    BarClock clock(Function<String, ExchangeCalendar> calendars) {
        return calendars.apply(text()).clock(Labelled.parse(Interval.class, text()));
    }

    private double[] numbers(int size) {
        double[] values = new double[size];
        Arrays.setAll(values, unused -> buffer.getDouble());
        return values;
    }
}

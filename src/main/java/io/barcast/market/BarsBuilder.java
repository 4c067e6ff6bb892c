package io.barcast.market;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Collects one symbol's bars in any order. */
public final class BarsBuilder {
    private long[] time = new long[16];
    private final double[][] values = new double[5][16];
    private int size;
    private boolean ordered = true;

    public void add(long stamp, double open, double high, double low, double close, double volume) {
        if (size == time.length) {
            time = Arrays.copyOf(time, 2 * size);
            Arrays.setAll(values, column -> Arrays.copyOf(values[column], 2 * size));
        }
        ordered &= size == 0 || stamp > time[size - 1];
        time[size] = stamp;
        values[0][size] = open;
        values[1][size] = high;
        values[2][size] = low;
        values[3][size] = close;
        values[4][size] = volume;
        size++;
    }

    public int size() {
        return size;
    }

    public void add(Bars bars, int index) {
        add(
                bars.time()[index],
                bars.open()[index],
                bars.high()[index],
                bars.low()[index],
                bars.close()[index],
                bars.volume()[index]);
    }

    /** Sorts by time. Of bars with one stamp, the last one added is kept. */
    public Bars build(String symbol, BarClock clock) {
        Bars bars = asAdded(symbol, clock);
        return ordered ? bars : bars.select(kept());
    }

    /** Every bar, in the order of adding, so that it cannot be searched by time. */
    public Bars asAdded(String symbol, BarClock clock) {
        return new Bars(
                symbol, clock, Arrays.copyOf(time, size), column(0), column(1), column(2), column(3), column(4));
    }

    /** For each bar that {@link #build} gives, its place in the order of adding. */
    public int[] kept() {
        if (ordered) {
            return IntStream.range(0, size).toArray();
        }
        long[] stamps = Arrays.stream(time, 0, size).sorted().distinct().toArray();
        int[] latest = new int[stamps.length];
        for (int i = 0; i < size; i++) {
            latest[Arrays.binarySearch(stamps, time[i])] = i;
        }
        return latest;
    }

    private double[] column(int index) {
        return Arrays.copyOf(values[index], size);
    }
}

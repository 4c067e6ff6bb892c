package io.barcast.market;

import java.util.Arrays;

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

    /** Sorts by time. Of bars with one stamp, the last one added is kept. */
    public Bars build(String symbol, Interval interval) {
        var bars = new Bars(
                symbol, interval, Arrays.copyOf(time, size), column(0), column(1), column(2), column(3), column(4));
        if (ordered) {
            return bars;
        }
        long[] stamps = Arrays.stream(bars.time()).sorted().distinct().toArray();
        int[] latest = new int[stamps.length];
        for (int i = 0; i < size; i++) {
            latest[Arrays.binarySearch(stamps, time[i])] = i;
        }
        return bars.select(latest);
    }

    private double[] column(int index) {
        return Arrays.copyOf(values[index], size);
    }
}

package io.barcast.market;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One symbol's bars in time order, as columns of equal length. The columns are shared, and never written to. */
public record Bars(
        String symbol,
        BarClock clock,
        long[] time,
        double[] open,
        double[] high,
        double[] low,
        double[] close,
        double[] volume) {

    public Interval interval() {
        return clock.interval();
    }

    public int size() {
        return time.length;
    }

    public LocalDate date(int index) {
        return clock.dateOf(time[index]);
    }

    /** The index of the bar with this stamp, or a negative number. */
    public int indexOf(long stamp) {
        return Arrays.binarySearch(time, stamp);
    }

    /** The number of bars stamped before this time. */
    public int countBefore(long stamp) {
        int found = indexOf(stamp);
        return found >= 0 ? found : -found - 1;
    }

    /** The bars from index {@code from} up to, but not including, {@code to}. */
    public Bars slice(int from, int to) {
        return from == 0 && to == size()
                ? this
                : select(IntStream.range(from, to).toArray());
    }

    /** The number of bars that have closed by the end of this date. A week that runs past it has not. */
    public int countClosedBy(LocalDate date) {
        int begun = countBefore(clock.endOf(date));
        return begun > 0 && clock.lastDateOf(time[begun - 1]).isAfter(date) ? begun - 1 : begun;
    }

    public Bars during(DateRange range) {
        return slice(countBefore(clock.startOf(range.from())), countBefore(clock.endOf(range.to())));
    }

    public Bars filter(IntPredicate keep) {
        int[] kept = IntStream.range(0, size()).filter(keep).toArray();
        return kept.length == size() ? this : select(kept);
    }

    /** With every price and every volume multiplied. */
    public Bars scaled(double price, double shares) {
        return new Bars(
                symbol,
                clock,
                time,
                times(open, price),
                times(high, price),
                times(low, price),
                times(close, price),
                times(volume, shares));
    }

    /** These bars, followed by some that are all later. */
    public Bars followedBy(Bars later) {
        var all = new BarsBuilder();
        for (Bars part : List.of(this, later)) {
            for (int i = 0; i < part.size(); i++) {
                all.add(part, i);
            }
        }
        return all.build(symbol, clock);
    }

    /** The index of each date's first bar, followed by {@link #size()}. */
    public int[] dayStarts() {
        IntStream.Builder starts = IntStream.builder();
        for (int i = 0; i < size(); i = countBefore(clock.endOf(date(i)))) {
            starts.add(i);
        }
        return starts.add(size()).build().toArray();
    }

    /** The session of each bar's date. */
    public ExchangeCalendar.Session[] sessions() {
        var sessions = new ExchangeCalendar.Session[size()];
        int[] starts = dayStarts();
        for (int day = 0; day + 1 < starts.length; day++) {
            Arrays.fill(sessions, starts[day], starts[day + 1], clock.calendar().session(date(starts[day])));
        }
        return sessions;
    }

    /** Drops intraday bars that start outside regular hours. */
    public Bars regularHours() {
        if (!interval().isIntraday()) {
            return this;
        }
        ExchangeCalendar.Session[] sessions = sessions();
        return filter(i -> sessions[i].holds(time[i]));
    }

    /** Whether a bar has the same prices and volume as one of another series. */
    public boolean sameValues(int index, Bars other, int otherIndex) {
        return open[index] == other.open[otherIndex]
                && high[index] == other.high[otherIndex]
                && low[index] == other.low[otherIndex]
                && close[index] == other.close[otherIndex]
                && volume[index] == other.volume[otherIndex];
    }

    Bars select(int[] indexes) {
        long[] times = new long[indexes.length];
        Arrays.setAll(times, i -> time[indexes[i]]);
        return new Bars(
                symbol,
                clock,
                times,
                pick(open, indexes),
                pick(high, indexes),
                pick(low, indexes),
                pick(close, indexes),
                pick(volume, indexes));
    }

    private static double[] times(double[] column, double factor) {
        return factor == 1
                ? column
                : Arrays.stream(column).map(value -> value * factor).toArray();
    }

    private static double[] pick(double[] column, int[] indexes) {
        double[] picked = new double[indexes.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = column[indexes[i]];
        }
        return picked;
    }
}

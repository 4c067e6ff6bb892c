package io.barcast.backtest;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Many symbols' prices and forecasts on one time line: the calendar's bars of regular hours, which are called steps. What
 * it says of a step depends only on that step and earlier ones.
 */
final class Panel {
    /** How many returns a volatility is taken over, and how few will do. */
    static final int VOLATILITY_RETURNS = 20;

    static final int LEAST_RETURNS = 5;

    /**
     * One symbol, by step.
     *
     * @param open NaN where it did not trade
     * @param close the last price at which it traded; NaN before the first
     * @param move its forecast; NaN where it has none
     * @param gated where a gate blocks that forecast
     */
    record Column(String symbol, double[] open, double[] close, double[] move, BitSet gated) {
        boolean trades(int step) {
            return open[step] > 0;
        }

        /** The sample standard deviation of its last returns from close to close; 0 if it has too few. */
        double volatility(int step) {
            double[] returns = new double[VOLATILITY_RETURNS];
            int count = 0;
            for (int at = step; at > 0 && count < returns.length && close[at - 1] > 0; at--) {
                if (trades(at)) {
                    returns[count++] = close[at] / close[at - 1] - 1;
                }
            }
            return count < LEAST_RETURNS ? 0 : Math.sqrt(Returns.variance(Arrays.copyOf(returns, count)));
        }
    }

    private final BarClock clock;
    private final long[] stamps;
    private final List<LocalDate> days = new ArrayList<>();
    private final int[] dayStarts;
    private final List<Column> columns = new ArrayList<>();
    private final BitSet stepsWithBars = new BitSet();
    private final SortedSet<LocalDate> datesOffTheLine = new TreeSet<>();

    /** The last step is the bar with the stamp {@code until}. */
    Panel(BarClock clock, DateRange range, long until) {
        this.clock = clock;
        stamps = clock.stamps(range).filter(stamp -> stamp <= until).toArray();
        IntStream.Builder starts = IntStream.builder();
        for (int step = 0; step < stamps.length; step++) {
            LocalDate date = clock.dateOf(stamps[step]);
            if (days.isEmpty() || date.isAfter(days.get(days.size() - 1))) {
                days.add(date);
                starts.add(step);
            }
        }
        dayStarts = starts.add(stamps.length).build().toArray();
    }

    /** Columns are kept in the order of their symbols, since that breaks ties and sums of doubles depend on it. */
    void add(Bars bars, List<Prediction> predictions) {
        var column = new Column(bars.symbol(), unknown(), unknown(), unknown(), new BitSet());
        TradedBars traded = TradedBars.of(bars);
        long[] time = bars.time();
        for (int bar = 0, step = 0, next = 0; bar < time.length; bar++) {
            while (step < stamps.length && stamps[step] < time[bar]) {
                step++;
            }
            if (step == stamps.length || stamps[step] != time[bar]) {
                datesOffTheLine.add(bars.date(bar));
                continue;
            }
            stepsWithBars.set(step);
            if (traded.trades(bar)) {
                column.open[step] = bars.open()[bar];
                column.close[step] = bars.close()[bar];
            }
            for (; next < predictions.size() && predictions.get(next).time() <= time[bar]; next++) {
                Prediction prediction = predictions.get(next);
                if (prediction.time() == time[bar]) {
                    column.move[step] = prediction.move();
                    column.gated.set(step, !prediction.signals());
                }
            }
        }
        for (int step = 1; step < stamps.length; step++) {
            if (!column.trades(step)) {
                column.close[step] = column.close[step - 1];
            }
        }
        int place = Collections.binarySearch(columns, column, Comparator.comparing(Column::symbol));
        columns.add(-place - 1, column);
    }

    List<Column> columns() {
        return columns;
    }

    long[] stamps() {
        return stamps;
    }

    /** The first step of each day, and then the number of steps. A weekly bar counts as one day. */
    int[] dayStarts() {
        return dayStarts;
    }

    int days() {
        return days.size();
    }

    int dayOf(int step) {
        int found = Arrays.binarySearch(dayStarts, step);
        return found >= 0 ? found : -found - 2;
    }

    /** The dates on which any symbol has a bar, even one outside the calendar's hours. */
    List<LocalDate> dates() {
        SortedSet<LocalDate> dates = new TreeSet<>(datesOffTheLine);
        stepsWithBars.stream().forEach(step -> dates.add(clock.dateOf(stamps[step])));
        return List.copyOf(dates);
    }

    /** For each date, the last of the days that is not after it; -1 if there is none. */
    int[] daysOf(List<LocalDate> dates) {
        return dates.stream()
                .mapToInt(date -> Collections.binarySearch(days, date))
                .map(found -> found >= 0 ? found : -found - 2)
                .toArray();
    }

    private double[] unknown() {
        double[] values = new double[stamps.length];
        Arrays.fill(values, Double.NaN);
        return values;
    }
}

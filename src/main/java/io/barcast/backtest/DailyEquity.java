package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The mean of many symbols' accounts, marked at the end of each date on which any of them has a bar. */
final class DailyEquity {
    private final DateRange range;
    private final double[] change;
    private final BitSet traded = new BitSet();
    private final int accounts;

    /** Any of the {@code accounts} that is never added stays in cash. */
    DailyEquity(DateRange range, int accounts) {
        this.accounts = accounts;
        this.range = range;
        this.change = new double[range.days()];
    }

    /** Adds an account from its value at each bar's close. It is worth 1 before its bars, and unchanged after. */
    void add(Bars bars, int[] dayStarts, IntToDoubleFunction valueAtBar) {
        double before = 1;
        for (int day = 1; day < dayStarts.length; day++) {
            int bar = dayStarts[day] - 1;
            int index = (int) ChronoUnit.DAYS.between(range.from(), bars.date(bar));
            double value = valueAtBar.applyAsDouble(bar);
            change[index] += value - before;
            traded.set(index);
            before = value;
        }
    }

    List<LocalDate> dates() {
        return traded.stream().mapToObj(index -> range.from().plusDays(index)).toList();
    }

    double[] values() {
        double[] values =
                traded.stream().mapToDouble(index -> change[index] / accounts).toArray();
        double value = 1;
        for (int day = 0; day < values.length; day++) {
            value += values[day];
            values[day] = value;
        }
        return values;
    }
}

package io.barcast.backtest;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import java.time.LocalDate;
import java.util.stream.IntStream;

/**
 * Which of a symbol's bars an order can fill in, and how far apart they lie by the calendar. What it says of a bar depends
 * only on that bar and earlier ones.
 *
 * @param slot how many bars the calendar has up to each one, so missing and halted bars count and a Saturday's row does
 *     not; a bar of extended hours counts where there is one
 * @param high minus infinity where nothing traded, and {@code low} infinity, so that no barrier is touched there
 * @param close the last price at which the symbol traded
 */
record TradedBars(Bars bars, int[] slot, double[] high, double[] low, double[] close) {
    static TradedBars of(Bars bars) {
        int size = bars.size();
        var traded = new TradedBars(
                bars,
                new int[size],
                bars.high().clone(),
                bars.low().clone(),
                bars.close().clone());
        if (size == 0) {
            return traded;
        }
        boolean weekly = bars.interval() == Interval.WEEK;
        long[] stamps = bars.clock()
                .stamps(new DateRange(bars.date(0), bars.date(size - 1).plusDays(6)))
                .toArray();
        ExchangeCalendar.Session[] sessions = bars.interval().isIntraday() ? bars.sessions() : null;
        boolean hasVolume = false;
        for (int bar = 0, passed = 0, slot = 0; bar < size; bar++) {
            long time = bars.time()[bar];
            int before = passed;
            while (passed < stamps.length && stamps[passed] <= time) {
                passed++;
            }
            boolean inSession =
                    sessions == null ? weekly || (passed > 0 && stamps[passed - 1] == time) : sessions[bar].holds(time);
            boolean extended = sessions != null && !inSession && sessions[bar].open() < sessions[bar].close();
            slot += Math.max(passed - before, inSession ? 1 : 0) + (extended ? 1 : 0);
            traded.slot[bar] = slot;
            hasVolume |= bars.volume()[bar] > 0;
            if (!(inSession || extended) || isFiller(bars, bar, hasVolume)) {
                traded.high[bar] = Double.NEGATIVE_INFINITY;
                traded.low[bar] = Double.POSITIVE_INFINITY;
                traded.close[bar] = traded.close[Math.max(bar - 1, 0)];
            }
        }
        return traded;
    }

    /** As the papers trade: every stored bar fills orders, and counts as one. */
    static TradedBars asStored(Bars bars) {
        return new TradedBars(bars, IntStream.range(0, bars.size()).toArray(), bars.high(), bars.low(), bars.close());
    }

    int size() {
        return slot.length;
    }

    boolean trades(int bar) {
        return high[bar] > 0;
    }

    /** For each bar, the first later one that trades, or {@link #size()}. */
    int[] next() {
        int[] next = new int[size()];
        for (int bar = size() - 1, found = size(); bar >= 0; bar--) {
            next[bar] = found;
            found = trades(bar) ? bar : found;
        }
        return next;
    }

    /** The stamp of the bar that lies some slots after this one. Past the last bar, only regular hours are counted. */
    long stampAfter(int bar, int slots) {
        int from = bar;
        while (from + 1 < size() && slot[from + 1] <= slot[bar] + slots && slot[from] < slot[bar] + slots) {
            from++;
        }
        return stampAfter(bars.clock(), bars.time()[from], slot[bar] + slots - slot[from]);
    }

    /** The stamp that lies some bars of regular hours after this one. */
    static long stampAfter(BarClock clock, long stamp, int bars) {
        long found = stamp;
        LocalDate date = clock.dateOf(stamp);
        for (int left = bars; left > 0; date = date.plusDays(1)) {
            for (long next : clock.stamps(new DateRange(date, date)).toArray()) {
                if (next > found && left > 0) {
                    found = next;
                    left--;
                }
            }
        }
        return found;
    }

    /** Vendors fill a halt with flat rows without volume. In a series that has no volume, those repeat the last close. */
    private static boolean isFiller(Bars bars, int bar, boolean hasVolume) {
        return bars.volume()[bar] == 0
                && bars.high()[bar] == bars.low()[bar]
                && (hasVolume || (bar > 0 && bars.close()[bar] == bars.close()[bar - 1]));
    }
}

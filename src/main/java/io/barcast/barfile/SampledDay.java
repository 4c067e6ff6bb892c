package io.barcast.barfile;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/**
 * One date's intraday bars, from index {@code from} up to, but not including, {@code to}.
 *
 * @param session empty, and at the usual open, if the exchange is shut
 */
record SampledDay(LocalDate date, ExchangeCalendar.Session session, int from, int to) {
    private static final int MOST = 64;

    /** Dates that are spread evenly over the bars, so that a check costs little however many there are. */
    static List<SampledDay> of(Bars bars) {
        BarClock clock = bars.clock();
        List<SampledDay> days = new ArrayList<>();
        int bar = 0;
        while (bar < bars.size()) {
            LocalDate date = bars.date(bar);
            int to = bars.countBefore(clock.endOf(date));
            days.add(new SampledDay(date, clock.calendar().session(date), bars.countBefore(clock.startOf(date)), to));
            bar = Math.max(to, (int) ((long) days.size() * bars.size() / MOST));
        }
        return days;
    }
}

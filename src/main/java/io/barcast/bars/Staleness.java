package io.barcast.bars;

import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;

/** How far behind the series of one interval and calendar are. */
final class Staleness {
    /** A nightly load runs some time after the close. */
    private static final int GRACE_DAYS = 1;

    /** The trading days after the earliest end, up to the last on which a bar is due. */
    private final List<LocalDate> days;

    private final LocalDate usualEnd;

    /** There must be at least one series. */
    Staleness(List<StoredSeries> peers, Instant now) {
        BarClock clock = peers.get(0).clock();
        LocalDate due = clock.lastEndBy(clock.calendar().lastClosedBy(now));
        LocalDate earliest =
                Collections.min(peers.stream().map(StoredSeries::to).toList());
        days = earliest.isBefore(due)
                ? clock.calendar().tradingDays(new DateRange(earliest.plusDays(1), due))
                : List.of();
        usualEnd = StoredSeries.usualSpan(peers).to();
    }

    /** The trading days that have closed since the next bar was due. */
    int behind(StoredSeries series) {
        int found = Collections.binarySearch(days, series.to());
        return days.size() - (found >= 0 ? found + 1 : -found - 1);
    }

    /** Within the grace, only a series that most of its peers have passed is stale. */
    boolean isStale(StoredSeries series) {
        int behind = behind(series);
        // The days of a week fall due together.
        int grace = series.interval() == Interval.WEEK
                ? series.clock().calendar().week().weekdays().size()
                : GRACE_DAYS;
        return behind > grace || (behind > 0 && series.to().isBefore(usualEnd));
    }
}

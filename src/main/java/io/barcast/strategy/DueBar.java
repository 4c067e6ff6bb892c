package io.barcast.strategy;

import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import java.time.Instant;
import java.time.LocalDate;

/** The bar of regular hours from whose close a night forecasts. Moments are epoch seconds. */
record DueBar(BarClock clock, long stamp) {
    /** The last one that has closed by a moment. Intraday, only every {@code stride}th counts, back from the close. */
    static DueBar by(BarClock clock, long moment, int stride) {
        if (!clock.interval().isIntraday()) {
            return new DueBar(clock, clock.lastBy(moment));
        }
        for (LocalDate day = clock.dateOf(moment); ; day = day.minusDays(1)) {
            long[] stamps = clock.stamps(new DateRange(day, day)).toArray();
            for (int i = stamps.length - 1; i >= 0; i -= stride) {
                if (clock.closes(stamps[i]) <= moment) {
                    return new DueBar(clock, stamps[i]);
                }
            }
        }
    }

    static DueBar by(BarClock clock, LocalDate date) {
        return by(clock, clock.calendar().startOf(date.plusDays(1)), 1);
    }

    /** The date on which it ends. */
    LocalDate date() {
        return clock.lastDateOf(stamp);
    }

    /** The dates that it spans. */
    DateRange dates() {
        return new DateRange(clock.dateOf(stamp), date());
    }

    Instant closes() {
        return Instant.ofEpochSecond(clock.closes(stamp));
    }

    boolean endsSession() {
        return clock.closes(stamp) == clock.calendar().session(date()).close();
    }

    /** From when it is too late to trade its forecast: the next open, or, if the market never shuts, the next bar's end. */
    Instant expires() {
        ExchangeCalendar calendar = clock.calendar();
        long closes = clock.closes(stamp);
        long opens = endsSession()
                ? calendar.session(calendar.onOrAfter(date().plusDays(1))).open()
                : closes;
        return Instant.ofEpochSecond(opens > closes ? opens : clock.closes(clock.stampAt(opens)));
    }

    boolean isLateAt(Instant moment) {
        return !moment.isBefore(expires());
    }

    /** The stamp of the bar of regular hours that lies this many after it. */
    long stampAfter(int bars) {
        LocalDate beyond = date().plusWeeks(clock.sessionsIn(bars) + 2L);
        return clock.stamps(new DateRange(date(), beyond))
                .filter(later -> later > stamp)
                .skip(bars - 1L)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return clock.interval().isIntraday() ? closes().toString() : date().toString();
    }
}

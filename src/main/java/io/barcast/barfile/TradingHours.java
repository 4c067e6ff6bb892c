package io.barcast.barfile;

import io.barcast.market.BarClock;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.TradingWeek;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Holds a sample of a file's intraday times against the exchange's hours. */
record TradingHours(CsvTable table, Set<Long> times, BarClock clock) {
    /** Extended hours reach this many seconds before the open, and after the close: in New York, 04:00 to 20:00. */
    private static final int BEFORE_OPEN = 19_800;

    private static final int AFTER_CLOSE = 14_400;
    /** The share of bars that may lie where none is expected. */
    static final double STRAYS = 0.02;

    private static final List<ZoneId> USUAL_ZONES = Stream.of(
                    "UTC",
                    "America/New_York",
                    "America/Chicago",
                    "America/Denver",
                    "America/Los_Angeles",
                    "America/Sao_Paulo",
                    "Europe/London",
                    "Europe/Berlin",
                    "Europe/Athens")
            .map(ZoneId::of)
            .toList();

    /**
     * Refuses times beyond the extended hours, and times that would fill the regular ones on another clock. The second
     * matters because a summer session in UTC lies wholly within New York's extended hours.
     */
    void checkZone(ZoneId assumed) {
        TradingWeek week = clock.calendar().week();
        LongPredicate irregular = sinceOpen -> sinceOpen < 0 || sinceOpen > week.sessionSeconds();
        if (share(assumed, assumed, irregular) <= 2 * STRAYS) {
            return;
        }
        Optional<ZoneId> better = Stream.concat(USUAL_ZONES.stream(), Stream.of(week.zone()))
                .filter(zone -> share(assumed, zone, irregular) == 0)
                .findFirst();
        if (better.isPresent()
                || share(assumed, assumed, sinceOpen -> isBeyondExtendedHours(week, sinceOpen)) > STRAYS) {
            throw table.ask(
                    "zone",
                    "has times without a zone that do not fit the hours of the calendar " + clock.calendar(),
                    "give the zone that they are in, such as "
                            + better.map(ZoneId::getId).orElse("UTC") + " or " + assumed.getId()
                            + ", or the calendar of a market elsewhere");
        }
    }

    static boolean isBeyondExtendedHours(TradingWeek week, long sinceOpen) {
        return sinceOpen < -BEFORE_OPEN || sinceOpen > week.sessionSeconds() + AFTER_CLOSE;
    }

    /** Refuses sessions that run from one bar after the open to the close itself, with nothing outside. */
    void checkStamps() {
        boolean afterOpen = false;
        boolean atClose = false;
        for (long time : times) {
            ExchangeCalendar.Session session = clock.calendar().session(clock.dateOf(time));
            if (time <= session.open() || time > session.close()) {
                return;
            }
            afterOpen |= time == session.open() + clock.interval().seconds();
            atClose |= time == session.close();
        }
        if (afterOpen && atClose) {
            throw table.ask(
                    "stamps",
                    "has bars at the close and none at the open, so they seem to be stamped with their ends",
                    "say whether its times mark the end or the start");
        }
    }

    /** The share of the times whose seconds since the usual open pass a test, if the file's clock is {@code zone}. */
    private double share(ZoneId assumed, ZoneId zone, LongPredicate test) {
        ExchangeCalendar calendar = clock.calendar();
        long count = times.stream()
                .mapToLong(time -> Instant.ofEpochSecond(time)
                        .atZone(assumed)
                        .withZoneSameLocal(zone)
                        .toEpochSecond())
                .map(time -> time
                        - calendar.at(calendar.dateOf(time), calendar.week().open()))
                .filter(test)
                .count();
        return (double) count / times.size();
    }
}

package io.barcast.barfile;

import io.barcast.market.BarClock;
import io.barcast.market.ExchangeCalendar;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds a sample of a file's intraday times against the exchange's hours. */
record TradingHours(CsvTable table, Set<Long> times, BarClock clock) {
    private static final LocalTime EARLIEST = LocalTime.of(4, 0);

    private static final LocalTime LATEST = LocalTime.of(20, 0);
    private static final double STRAYS = 0.02;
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
        if (outside(assumed, assumed, clock.calendar().open(), clock.calendar().close()) <= 2 * STRAYS) {
            return;
        }
        Optional<ZoneId> better = USUAL_ZONES.stream()
                .filter(zone -> outside(
                                assumed,
                                zone,
                                clock.calendar().open(),
                                clock.calendar().close())
                        == 0)
                .findFirst();
        if (better.isPresent() || outside(assumed, assumed, EARLIEST, LATEST) > STRAYS) {
            throw table.fault("has times without a zone that do not fit New York's trading hours; say which zone they"
                    + " are in, such as --zone " + better.map(ZoneId::getId).orElse("UTC") + " or --zone "
                    + assumed.getId());
        }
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
            throw table.fault("has bars at the close and none at the open, so they seem to be stamped with their ends;"
                    + " give --stamps end, or --stamps start if they are not");
        }
    }

    /** The share of the times that lie outside these hours at the exchange, if the file's clock is {@code zone}. */
    private double outside(ZoneId assumed, ZoneId zone, LocalTime from, LocalTime to) {
        long count = times.stream()
                .map(time -> Instant.ofEpochSecond(time).atZone(assumed).withZoneSameLocal(zone))
                .map(time -> time.withZoneSameInstant(clock.calendar().zone()).toLocalTime())
                .filter(time -> time.isBefore(from) || time.isAfter(to))
                .count();
        return (double) count / times.size();
    }
}

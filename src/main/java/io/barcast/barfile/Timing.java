package io.barcast.barfile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out a file's bar length from its first rows, and checks that its times are in the zone assumed. */
final class Timing {
    private static final int LEAST_ROWS = 1500;
    private static final int ENOUGH_GAPS = 20;
    private static final long DAY = Interval.DAY.seconds();
    private static final long HOUR = 3600;

    private final CsvTable table;
    private final Map<String, SortedSet<Long>> instants = new HashMap<>();
    private int rows;
    private boolean anyTime;
    private boolean anyZoneless;

    Timing(CsvTable table, Spelling spelling) {
        this.table = table;
        table.scan(row -> {
            try {
                StampReader.Stamp stamp = spelling.stamp(row);
                instants.computeIfAbsent(spelling.symbol(row), unused -> new TreeSet<>())
                        .add(stamp.instant());
                anyTime |= stamp.hasTime();
                anyZoneless |= !stamp.zoned();
                rows++;
            } catch (UnreadableException e) {
                return true; // The full reading counts it.
            }
            return rows < LEAST_ROWS + instants.size();
        });
    }

    Interval interval(ReadOptions options) {
        Map<Long, Long> gaps = gaps();
        Interval given = options.interval();
        Interval interval;
        if (gaps.isEmpty()) {
            if (given == null && anyTime) {
                throw table.fault("has too few rows to show how long its bars are; give --interval");
            }
            interval = requireNonNullElse(given, Interval.DAY);
        } else {
            long usual = Collections.max(gaps.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            Interval shown = spacedBy(usual);
            boolean sure = gaps.values().stream().mapToLong(Long::longValue).sum() >= ENOUGH_GAPS;
            if (given == null && shown == null) {
                throw table.fault("has rows " + describe(usual) + " apart, but bars must be one of "
                        + Labelled.choices(Interval.class) + "; give --interval if most of them are missing");
            }
            if (given != null && shown != given && (usual < given.seconds() || (sure && shown != null))) {
                throw table.fault(
                        "has rows " + describe(usual) + " apart, which does not fit --interval " + given.label());
            }
            interval = requireNonNull(given != null ? given : shown);
        }
        if (interval.isIntraday() && anyZoneless && options.zone() == null) {
            checkHours(interval);
        }
        return interval;
    }

    /** How often each gap between a symbol's neighbouring rows occurs, the shortest first. */
    private Map<Long, Long> gaps() {
        Map<Long, Long> gaps = new TreeMap<>();
        for (SortedSet<Long> times : instants.values()) {
            long previous = times.first();
            for (long time : times.tailSet(previous + 1)) {
                long gap = time - previous;
                // A change of clocks makes a day an hour longer or shorter.
                gaps.merge(gap >= DAY - HOUR ? (gap + HOUR) / DAY * DAY : gap, 1L, Long::sum);
                previous = time;
            }
        }
        return gaps;
    }

    private static @Nullable Interval spacedBy(long gap) {
        if (gap >= DAY && gap <= 4 * DAY) {
            return Interval.DAY;
        }
        return Arrays.stream(Interval.values())
                .filter(interval -> interval.seconds() == gap)
                .findFirst()
                .orElse(null);
    }

    /** Extended hours surround the session. A wrong zone pushes the session to one side, and leaves an end empty. */
    private void checkHours(Interval interval) {
        int outside = 0;
        boolean firstHour = false;
        boolean lastHour = false;
        List<Long> all = instants.values().stream().flatMap(Set::stream).toList();
        for (long time : all) {
            ExchangeCalendar.Session session = ExchangeCalendar.session(interval.dateOf(time));
            outside += session.holds(time) ? 0 : 1;
            firstHour |= session.holds(time) && time < session.open() + HOUR;
            lastHour |= session.holds(time) && time >= session.close() - HOUR;
        }
        if (outside > all.size() / 8 && !(firstHour && lastHour)) {
            throw table.fault("has times without a zone that do not fit New York's trading hours; say which zone they"
                    + " are in, such as --zone UTC or --zone America/New_York");
        }
    }

    private static String describe(long gap) {
        return gap >= DAY ? gap / DAY + " days" : Text.duration(gap);
    }
}

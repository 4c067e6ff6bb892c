package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out a file's bar length from its first rows, and checks that its times mean what is assumed. */
final class Timing {
    private static final int LEAST_ROWS = 400;
    /** Enough one-minute bars for a day with its extended hours. */
    private static final int ENOUGH_TIMES = 1000;

    private static final int MOST_ROWS = 500_000;
    private static final int ENOUGH_GAPS = 20;
    private static final long DAY = Interval.DAY.seconds();
    private static final long HOUR = 3600;

    private final CsvTable table;
    private final Spelling spelling;
    private final Map<String, SortedSet<Long>> instants = new HashMap<>();
    private final Map<Long, LocalDate> dates = new HashMap<>();
    private @Nullable Interval stated;
    private @Nullable String firstFault;
    private int rows;
    private int faults;
    private boolean anyTime;
    private boolean anyZoneless;

    Timing(CsvTable table, Spelling spelling) {
        this.table = table;
        this.spelling = spelling;
        table.scan(this::sample);
        if (rows == 0 && firstFault != null) {
            throw table.fault("is mostly bad: its first rows have no readable time and symbol, first " + firstFault);
        }
    }

    private boolean sample(CsvTable.Row row) {
        try {
            StampReader.Stamp stamp = spelling.stamp(row);
            instants.computeIfAbsent(spelling.symbol(row), unused -> new TreeSet<>())
                    .add(stamp.instant());
            dates.put(stamp.instant(), stamp.date());
            anyTime |= !stamp.midnight();
            anyZoneless |= !stamp.zoned();
            stated = rows++ == 0 ? Interval.spelled(row.get(Column.INTERVAL)).orElse(null) : stated;
        } catch (UnreadableException e) {
            firstFault = requireNonNullElse(firstFault, "line " + row.line() + ": " + e.getMessage());
            return rows > 0 || ++faults < ENOUGH_TIMES;
        }
        return rows < LEAST_ROWS + 3 * instants.size() || (anyTime && dates.size() < ENOUGH_TIMES && rows < MOST_ROWS);
    }

    Interval interval(ReadOptions options) {
        Interval interval = spacing(options.interval() != null ? options.interval() : stated);
        if (interval.isIntraday()) {
            var hours =
                    new TradingHours(table, dates.keySet(), options.calendar().clock(interval));
            if (anyZoneless && options.zone() == null) {
                hours.checkZone(spelling.zone());
            }
            if (options.stamps() == null) {
                hours.checkStamps();
            }
        } else if (interval == Interval.DAY) {
            checkWeekdays();
        }
        return interval;
    }

    private Interval spacing(@Nullable Interval given) {
        NavigableMap<Long, Long> gaps = gaps();
        if (gaps.isEmpty()) {
            if (given == null && anyTime) {
                throw table.fault("has too few rows to show how long its bars are; give --interval");
            }
            return requireNonNullElse(given, Interval.DAY);
        }
        long usual =
                Collections.max(gaps.entrySet(), Map.Entry.comparingByValue()).getKey();
        long count = gaps.values().stream().mapToLong(Long::longValue).sum();
        Interval shown = spacedBy(usual);
        if (given != null) {
            if (shown != given
                    && (usual < given.seconds() - (given == Interval.WEEK ? DAY : 0)
                            || (count >= ENOUGH_GAPS && shown != null))) {
                throw table.fault(
                        "has rows " + describe(usual) + " apart, which does not fit --interval " + given.label());
            }
            return given;
        }
        // A thinly traded stock skips most bars, but not all.
        if (shown == null && 10 * gaps.firstEntry().getValue() >= count) {
            shown = spacedBy(gaps.firstKey());
        }
        if (shown == null) {
            throw table.fault("has rows " + describe(usual) + " apart, but bars must be one of "
                    + Labelled.choices(Interval.class) + "; give --interval if most of them are missing");
        }
        if (shown == Interval.WEEK && dates.size() < 3) {
            throw table.fault("has too few rows to show whether its bars are days or weeks; give --interval");
        }
        return shown;
    }

    /** How often each gap between a symbol's neighbouring rows occurs. */
    private NavigableMap<Long, Long> gaps() {
        NavigableMap<Long, Long> gaps = new TreeMap<>();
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

    /** Midnight shown on another zone's clock falls on the day before or after, and so moves the week. */
    private void checkWeekdays() {
        Map<DayOfWeek, Long> days =
                dates.values().stream().collect(Collectors.groupingBy(LocalDate::getDayOfWeek, Collectors.counting()));
        boolean early = days.getOrDefault(DayOfWeek.SUNDAY, 0L) > 1 && !days.containsKey(DayOfWeek.FRIDAY);
        boolean late = days.getOrDefault(DayOfWeek.SATURDAY, 0L) > 1 && !days.containsKey(DayOfWeek.MONDAY);
        if (early || late) {
            throw table.fault(
                    "has daily bars on " + (early ? "Sundays and none on Fridays" : "Saturdays and none on Mondays")
                            + ", so its dates are a day off; write plain dates, or give the --zone in which its times fall on the right day");
        }
    }

    private static String describe(long gap) {
        return gap >= DAY ? gap / DAY + " days" : Text.duration(gap);
    }
}

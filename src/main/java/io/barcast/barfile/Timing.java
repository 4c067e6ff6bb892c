package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out a file's bar length from its first rows, and checks that its times mean what is assumed. */
final class Timing {
    private static final int LEAST_ROWS = 400;
    /** Enough one-minute bars for a day with its extended hours. */
    private static final int ENOUGH_TIMES = 1000;

    private static final int MOST_ROWS = 500_000;
    private static final int ENOUGH_GAPS = 20;
    private static final long DAY = Interval.DAY.seconds();
    private static final long HOUR = Interval.HOUR.seconds();
    private static final long SHORT_BAR = Interval.FIVE_MINUTES.seconds();

    private final CsvTable table;
    private final Spelling spelling;
    private final ReadOptions options;
    private final Map<String, SortedSet<Long>> instants = new HashMap<>();
    /** The date of each instant, by calendar. Identity spares the hashing of a calendar's holidays. */
    private final IdentityHashMap<ExchangeCalendar, Map<Long, LocalDate>> dates = new IdentityHashMap<>();

    private @Nullable Interval stated;
    private @Nullable String firstFault;
    private int rows;
    private int times;
    private int faults;
    private boolean anyTime;
    private boolean anyZoneless;

    Timing(CsvTable table, Spelling spelling, ReadOptions options) {
        this.options = options;
        this.table = table;
        this.spelling = spelling;
        table.scan(this::sample);
        if (rows == 0 && firstFault != null) {
            throw table.fault("is mostly bad: its first rows have no readable time and symbol, first " + firstFault);
        }
    }

    private boolean sample(CsvTable.Row row) {
        try {
            Stamp stamp = spelling.stamp(row);
            String symbol = spelling.symbol(row);
            ExchangeCalendar calendar = spelling.calendar(symbol);
            long instant = stamp.instant(calendar);
            instants.computeIfAbsent(symbol, unused -> new TreeSet<>()).add(instant);
            times += dates.computeIfAbsent(calendar, unused -> new HashMap<>()).put(instant, stamp.date(calendar))
                            == null
                    ? 1
                    : 0;
            anyTime = anyTime || !stamp.startsADay(calendar);
            anyZoneless |= stamp.own() == null;
            stated = rows++ == 0 ? Interval.spelled(row.get(Column.INTERVAL)).orElse(null) : stated;
        } catch (UnreadableException e) {
            firstFault = requireNonNullElse(firstFault, "line " + row.line() + ": " + e.getMessage());
            return rows > 0 || ++faults < ENOUGH_TIMES;
        }
        return rows < LEAST_ROWS + 3 * instants.size() || (anyTime && times < ENOUGH_TIMES && rows < MOST_ROWS);
    }

    BarTimes times() {
        Interval interval = spacing(options.interval() != null ? options.interval() : stated);
        boolean zoneAssumed = anyZoneless && options.zone() == null;
        if (interval.isIntraday()) {
            dates.forEach((calendar, sampled) -> {
                var hours = new TradingHours(table, sampled.keySet(), calendar.clock(interval));
                if (zoneAssumed) {
                    hours.checkZone(spelling.zone(calendar));
                }
                if (options.stamps() == null) {
                    hours.checkStamps();
                }
            });
        }
        return new BarTimes(
                table, options, interval, zoneAssumed, interval == Interval.WEEK ? new WeekDates(table, dates) : null);
    }

    private Interval spacing(@Nullable Interval given) {
        NavigableMap<Long, Long> gaps = gaps();
        if (gaps.isEmpty()) {
            if (given == null && anyTime) {
                throw table.ask("interval", "has too few rows to show how long its bars are", "give their interval");
            }
            return requireNonNullElse(given, Interval.DAY);
        }
        long usual =
                Collections.max(gaps.entrySet(), Map.Entry.comparingByValue()).getKey();
        long count = gaps.values().stream().mapToLong(Long::longValue).sum();
        // A thinly traded stock skips most of its short bars, but not all, and so can pass for longer ones.
        boolean thin = gaps.firstKey() <= SHORT_BAR && usual > SHORT_BAR;
        Interval shown = thin && usual < DAY ? null : spacedBy(usual);
        if (given != null) {
            if (shown != given
                    && (usual < given.seconds() - (given == Interval.WEEK ? DAY : 0)
                            || (count >= ENOUGH_GAPS && shown != null))) {
                throw table.ask(
                        "interval",
                        "has rows " + describe(usual) + " apart, which does not fit the interval " + given.label(),
                        "give the right one, or none");
            }
            return given;
        }
        if (shown == null
                && (gaps.firstKey() <= SHORT_BAR || gaps.firstKey() >= DAY)
                && 10 * gaps.firstEntry().getValue() >= count) {
            shown = spacedBy(gaps.firstKey());
        }
        if (shown == null) {
            throw table.ask(
                    "interval",
                    "has rows " + describe(usual) + " apart, but bars must be one of "
                            + Labelled.choices(Interval.class),
                    "give the interval if most of them are missing");
        }
        if (shown == Interval.WEEK && times < 3) {
            throw table.ask(
                    "interval", "has too few rows to show whether its bars are days or weeks", "give their interval");
        }
        return shown;
    }

    /** How often each gap between a symbol's neighbouring rows occurs. */
    private NavigableMap<Long, Long> gaps() {
        NavigableMap<Long, Long> gaps = new TreeMap<>();
        for (SortedSet<Long> ofSymbol : instants.values()) {
            long previous = ofSymbol.first();
            for (long time : ofSymbol.tailSet(previous + 1)) {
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

    private static String describe(long gap) {
        return gap >= DAY ? gap / DAY + " days" : Text.duration(gap);
    }
}

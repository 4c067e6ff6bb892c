package io.barcast.barfile;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.market.TradingWeek;
import io.barcast.support.Text;
import java.time.LocalTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the times of a file's rows into the stamps of bars, and refuses a file whose times would be misread. */
final class BarTimes {
    private final CsvTable table;
    private final ReadOptions options;
    private final Interval interval;
    private final @Nullable WeekDates weeks;
    private final CalendarFit fit;
    private final OpeningBars openings;
    /** The first daily row at each time of day that may be the next day's midnight. */
    private final Map<LocalTime, String> doubtful = new TreeMap<>();
    /** The times of day that a row on a week's last day has, where the next day's midnight would start no bar. */
    private final Set<LocalTime> cleared = new HashSet<>();

    /**
     * @param zoneAssumed whether some times carry no zone, and the user has given none
     * @param weeks null unless the bars are weekly
     */
    BarTimes(CsvTable table, ReadOptions options, Interval interval, boolean zoneAssumed, @Nullable WeekDates weeks) {
        this.table = table;
        this.options = options;
        this.interval = interval;
        this.weeks = weeks;
        fit = new CalendarFit(table, options.calendars().given() != null && !zoneAssumed);
        openings = new OpeningBars(table, options.stamps(), zoneAssumed);
    }

    Interval interval() {
        return interval;
    }

    BarClock clock(String symbol) {
        return options.calendars().of(symbol).clock(interval);
    }

    /** The stamp of a row's bar. */
    long of(CsvTable.Row row, String symbol, Stamp stamp) {
        BarClock clock = clock(symbol);
        long time = stamp.on(clock);
        if (!interval.isIntraday()) {
            noteDoubt(row, stamp, clock.calendar());
            return time;
        }
        boolean ends = options.stamps() == Stamps.END;
        long start = clock.stampAt(ends ? time - 1 : time);
        if (stamp.time() == null || time != (ends ? clock.closes(start) : start)) {
            String fault = "holds " + interval.label() + " bars, but " + Text.quote(row.stamp()) + " on line "
                    + row.line() + " is not the " + (ends ? "end" : "start") + " of one";
            throw stamp.time() == null || time % Interval.FIFTEEN_MINUTES.seconds() != 0
                    ? table.fault(fault)
                    : table.ask(
                            "calendar",
                            fault + ", counted from the open of the calendar " + clock.calendar(),
                            "give the calendar that it trades on, or load shorter bars, which are resampled");
        }
        return start;
    }

    /** Whether a row holds only part of its bar: one that has not ended by {@code now}, or some days of a week. */
    boolean isUnfinished(String symbol, Stamp stamp, long time, long now) {
        BarClock clock = clock(symbol);
        return (time > now - 2L * Interval.WEEK.seconds() && clock.closes(time) > now)
                || (weeks != null && weeks.isPart(symbol, clock, stamp));
    }

    /** Holds some of one symbol's bars against its calendar. */
    void check(Bars bars) {
        if (interval.isIntraday()) {
            List<SampledDay> days = SampledDay.of(bars);
            fit.checkHours(bars, days);
            openings.add(bars, days);
        } else if (interval == Interval.DAY) {
            fit.checkWeekdays(bars);
        }
    }

    /** Judges what only the whole file can show. */
    void finish() {
        openings.finish();
        doubtful.keySet().removeAll(cleared);
        if (!doubtful.isEmpty()) {
            throw table.ask(
                    "zone",
                    "has daily bars with times such as "
                            + doubtful.values().iterator().next()
                            + ", which may be the next day's midnight where they traded, and so a day off",
                    "write plain dates, or give their market's calendar, or the zone in which the times fall on the right day");
        }
    }

    private void noteDoubt(CsvTable.Row row, Stamp stamp, ExchangeCalendar calendar) {
        LocalTime time = stamp.time();
        if (time != null && interval == Interval.DAY && !cleared.contains(time) && stamp.mayBeTheNextDay(calendar)) {
            doubtful.computeIfAbsent(time, unused -> Text.quote(row.stamp()) + " on line " + row.line());
            TradingWeek week = calendar.week();
            if (week.tradesOn(stamp.written()) && !week.tradesOn(stamp.written().plusDays(1))) {
                cleared.add(time);
            }
        }
    }
}

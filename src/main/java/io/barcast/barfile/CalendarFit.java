package io.barcast.barfile;

import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.TradingWeek;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Refuses a symbol's bars if they are plainly of another market than its calendar. A few stray bars pass.
 *
 * @param vouchedFor whether the user has named the calendar, and the times have a known zone
 */
record CalendarFit(CsvTable table, boolean vouchedFor) {
    private static final String REQUEST = "give the calendar that it trades on, such as 24x7 or one of your own";
    /** The weekends of a quarter. */
    private static final int LEAST_CLOSED_DAYS = 26;

    private static final int LEAST_STRAY_SECONDS = 1800;
    /** A stock that also trades overnight still has this share of its volume in the session. */
    private static final double SESSION_VOLUME = 0.6;

    private static final int QUARTERS = 4;

    /** For daily bars. Flat rows with no volume are padding, and say nothing of when the market trades. */
    void checkWeekdays(Bars bars) {
        // By DayOfWeek.getValue(), which runs from 1 to 7.
        int[] traded = new int[8];
        for (int i = 0; i < bars.size(); i++) {
            int weekday = bars.date(i).getDayOfWeek().getValue();
            traded[weekday] += bars.volume()[i] > 0 || bars.high()[i] > bars.low()[i] ? 1 : 0;
        }
        ExchangeCalendar calendar = bars.clock().calendar();
        Set<DayOfWeek> weekdays = calendar.week().weekdays();
        List<DayOfWeek> closed = Arrays.stream(DayOfWeek.values())
                .filter(day -> !weekdays.contains(day) && traded[day.getValue()] > 1)
                .toList();
        // Midnight shown on another zone's clock falls on the day before or after, and so moves the week.
        DayOfWeek first = calendar.week().firstDay();
        DayOfWeek last = first.plus(weekdays.size() - 1);
        boolean early = closed.contains(first.minus(1)) && traded[last.getValue()] == 0;
        if (early || (closed.contains(last.plus(1)) && traded[first.getValue()] == 0)) {
            throw table.ask(
                    "zone",
                    "has daily bars of " + bars.symbol() + " on "
                            + WeekDates.name(early ? first.minus(1) : last.plus(1)) + "s and none on "
                            + WeekDates.name(early ? last : first)
                            + "s, so its dates are a day off, or its market's week is another",
                    "write plain dates, or give the zone in which its times fall on the right day, or its market's calendar");
        }
        int strays = closed.stream().mapToInt(day -> traded[day.getValue()]).sum();
        if (!vouchedFor && strays >= LEAST_CLOSED_DAYS && 5 * strays > bars.size()) {
            throw table.ask(
                    "calendar",
                    "has " + strays + " daily bars of " + bars.symbol() + " on weekends, when the calendar "
                            + calendar.name() + " is shut",
                    REQUEST);
        }
    }

    /** For intraday bars. */
    void checkHours(Bars bars, List<SampledDay> days) {
        ExchangeCalendar calendar = bars.clock().calendar();
        TradingWeek week = calendar.week();
        var quartersTraded = new BitSet();
        int all = 0;
        int regular = 0;
        int strays = 0;
        double volume = 0;
        double regularVolume = 0;
        for (SampledDay day : days) {
            boolean weekday = week.tradesOn(day.date());
            for (int i = day.from(); i < day.to(); i++) {
                long sinceOpen = bars.time()[i] - day.session().open();
                all++;
                volume += bars.volume()[i];
                if (weekday && sinceOpen >= 0 && sinceOpen < week.sessionSeconds()) {
                    regular++;
                    regularVolume += bars.volume()[i];
                    quartersTraded.set((int) (QUARTERS * sinceOpen / week.sessionSeconds()));
                } else if (!weekday || TradingHours.isBeyondExtendedHours(week, sinceOpen)) {
                    strays++;
                }
            }
        }
        // With three dates, one is not cut short by the file's start or end.
        boolean missesTheSession = days.size() >= 3
                && all >= bars.clock().barsPerSession()
                && 2 * regular < all
                && 2 * quartersTraded.cardinality() <= QUARTERS;
        boolean centredOnTheSession =
                quartersTraded.cardinality() == QUARTERS && regularVolume > SESSION_VOLUME * volume;
        boolean tradesWhenShut = strays > TradingHours.STRAYS * all
                && (long) strays * bars.interval().seconds() >= LEAST_STRAY_SECONDS;
        if (missesTheSession || (tradesWhenShut && !centredOnTheSession && !vouchedFor)) {
            throw table.ask(
                    "calendar",
                    "has " + Math.round(100.0 * (all - regular) / all) + "% of the bars of " + bars.symbol()
                            + " outside the hours of the calendar " + calendar,
                    REQUEST + ", or correct the zone of its times");
        }
    }
}

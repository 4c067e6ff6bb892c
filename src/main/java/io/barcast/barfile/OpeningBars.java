package io.barcast.barfile;

import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds each day's opening bar by its volume. Extended hours hide a wrong zone and end stamps from the times alone, but
 * trading still leaps at the open. So a file is refused if that leap keeps coming at one other time.
 */
final class OpeningBars {
    /** Zones and sessions differ by multiples of this many seconds. */
    private static final int HALF_HOUR = 1800;
    /** The half hour from the open has this many times the volume of the one before it. */
    private static final double LEAP = 3;
    /** It also has this many times the volume of the day's average half hour. */
    private static final double BUSY = 1.25;
    /** A longer session has no rush at its open. */
    private static final int LONGEST_SESSION = 12 * 3600;

    /** A symbol is judged apart from the others in its file once it has so many days. */
    private static final int DAYS_ALONE = 10;

    /** The days that opened {@code shift} seconds late, and the first of them. */
    private record Vote(long shift, int days, String symbol, BarClock clock, long stamp) {
        Vote plus(Vote other) {
            return new Vote(shift, days + other.days, symbol, clock, stamp);
        }
    }

    private final CsvTable table;
    private final @Nullable Stamps stamps;
    private final boolean zoneAssumed;
    private final Map<Long, Vote> votes = new TreeMap<>();
    private int days;

    OpeningBars(CsvTable table, @Nullable Stamps stamps, boolean zoneAssumed) {
        this.table = table;
        this.stamps = stamps;
        this.zoneAssumed = zoneAssumed;
    }

    void add(Bars bars, List<SampledDay> sample) {
        Map<Long, Vote> own = new TreeMap<>();
        int judged = 0;
        for (SampledDay day : sample) {
            long length = day.session().close() - day.session().open();
            // A thinly traded day shows nothing.
            if (length > 0
                    && length <= LONGEST_SESSION
                    && 2L * (day.to() - day.from()) * bars.interval().seconds() >= length) {
                judged++;
                long shift = shift(bars, day);
                if (shift != 0) {
                    own.merge(
                            shift,
                            new Vote(
                                    shift,
                                    1,
                                    bars.symbol(),
                                    bars.clock(),
                                    day.session().open() + shift),
                            Vote::plus);
                }
            }
        }
        if (judged >= DAYS_ALONE) {
            judge(own, judged);
        }
        own.forEach((shift, vote) -> votes.merge(shift, vote, Vote::plus));
        days += judged;
    }

    void finish() {
        judge(votes, days);
    }

    private void judge(Map<Long, Vote> tally, int judged) {
        for (Vote vote : tally.values()) {
            int bar = vote.clock().interval().seconds();
            ExchangeCalendar calendar = vote.clock().calendar();
            String fault = "has volumes by which trading opens at "
                    + LocalTime.ofInstant(Instant.ofEpochSecond(vote.stamp()), calendar.zone()) + ", as for "
                    + vote.symbol() + " on "
                    + calendar.dateOf(vote.stamp()) + ", and not as in the calendar " + calendar;
            boolean otherEnd = stamps == null ? vote.shift() == bar : stamps == Stamps.END && vote.shift() == -bar;
            // A stock often opens a minute late, and seldom five.
            if (otherEnd && 2 * vote.days() > judged && (bar > Interval.MINUTE.seconds() || vote.days() >= 3)) {
                throw table.ask(
                        "stamps",
                        fault + ", so its bars seem to be stamped with their " + (stamps == null ? "ends" : "starts"),
                        "say whether its times mark the end or the start");
            }
            boolean otherHours = Math.abs(vote.shift()) > bar || bar >= HALF_HOUR;
            // A fixed offset in place of a zone is wrong for only a third of the year. One day's news can rival an
            // open.
            if (otherHours && 4 * vote.days() > judged && (zoneAssumed || vote.days() >= 2)) {
                throw table.ask(
                        zoneAssumed ? "zone" : "calendar",
                        fault,
                        zoneAssumed
                                ? "give the zone that its times are in, or the calendar of a market elsewhere"
                                : "give the calendar that it trades on, or correct the zone of its times");
            }
        }
    }

    /** How many seconds after the calendar's open the day's volume leaps; 0 if at the open, or if it cannot be told. */
    private static long shift(Bars bars, SampledDay day) {
        long open = day.session().open();
        long length = day.session().close() - open;
        int bar = bars.interval().seconds();
        int window = Math.max(HALF_HOUR, bar);
        long first = bars.time()[day.from()];
        long last = bars.time()[day.to() - 1];
        double least = BUSY * volume(bars, first, last + 1) * window / Math.max(last + bar - first, length);
        if (opens(bars, open - bar, least)) {
            return -bar;
        }
        if (opens(bars, open, 0)) {
            return 0;
        }
        // The second bar is sometimes the busiest. With end stamps the leap to it is also larger than the leap to the
        // first.
        double atOpen = volume(bars, open, open + bar);
        boolean quiet = atOpen * atOpen <= volume(bars, open - bar, open) * volume(bars, open + bar, open + 2L * bar);
        if (first < open && quiet && opens(bars, open + bar, least)) {
            return bar;
        }
        // Elsewhere a leap counts only if a whole session follows it, and if it is not just where the file starts.
        for (int i = day.from(); i < day.to() && bars.time()[i] + length - 3600 <= last; i++) {
            long time = bars.time()[i];
            boolean onGrid = Math.floorMod(time - open + bar, HALF_HOUR) <= 2 * bar;
            if (onGrid && Math.abs(time - open) > bar && time - window >= bars.time()[0] && opens(bars, time, least)) {
                return time - open;
            }
        }
        return 0;
    }

    /** Whether volume leaps with this very bar, to more than {@code least} in the half hour that it starts. */
    private static boolean opens(Bars bars, long time, double least) {
        int index = bars.indexOf(time);
        if (index < 0) {
            return false;
        }
        int window = Math.max(HALF_HOUR, bars.interval().seconds());
        double after = volume(bars, time, time + window);
        return after > least
                && after >= LEAP * volume(bars, time - window, time)
                && IntStream.range(index, bars.countBefore(time + window))
                        .allMatch(i -> bars.volume()[i] <= LEAP * bars.volume()[index]);
    }

    private static double volume(Bars bars, long from, long until) {
        double total = 0;
        for (int i = bars.countBefore(from); i < bars.size() && bars.time()[i] < until; i++) {
            total += bars.volume()[i];
        }
        return total;
    }
}

package io.barcast.market;

import java.util.ArrayList;
import java.util.List;

/** Finds the bars of regular hours that a calendar has between stored bars. */
final class Gaps {
    /** Missing bars with no stored bar among them. {@code first} and {@code last} are stamps. */
    record Run(long first, long last, int bars) {}

    private final long[] time;
    private final List<Run> runs = new ArrayList<>();
    /** The index of the first stored bar that is not before the stamp in hand. */
    private int next;

    private long first;
    private long last;
    private int missing;

    private Gaps(long[] time) {
        this.time = time;
    }

    /** Oldest first. */
    static List<Run> in(Bars bars) {
        if (bars.size() < 2) {
            return List.of();
        }
        var gaps = new Gaps(bars.time());
        BarClock clock = bars.clock();
        clock.stamps(new DateRange(bars.date(0), bars.date(bars.size() - 1))).forEach(gaps::expect);
        gaps.endRun();
        return gaps.runs;
    }

    private void expect(long stamp) {
        while (next < time.length && time[next] < stamp) {
            endRun();
            next++;
        }
        if (next > 0 && next < time.length && time[next] > stamp) {
            first = missing++ == 0 ? stamp : first;
            last = stamp;
        }
    }

    private void endRun() {
        if (missing > 0) {
            runs.add(new Run(first, last, missing));
            missing = 0;
        }
    }
}

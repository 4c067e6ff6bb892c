package io.barcast.market;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How complete a symbol's bars are between its first and its last, by the exchange's calendar.
 *
 * @param missing bars of regular hours that are not there
 * @param gaps runs of missing bars
 * @param longestGaps the first few, longest first
 * @param extremeMoves adjusted closes over 50% from the one before
 * @param firstMoves the first few of them
 */
public record Coverage(
        String symbol,
        Interval interval,
        String first,
        String last,
        int bars,
        long missing,
        int gaps,
        List<Gap> longestGaps,
        int extremeMoves,
        List<Move> firstMoves) {
    private static final int LISTED = 20;

    /** The stamps of the first and the last missing bar. */
    public record Gap(String from, String to, int bars) {}

    /** {@code move} is a signed fraction. */
    public record Move(String timestamp, double move) {}

    /** There must be at least one bar. */
    public static Coverage of(Bars bars) {
        Interval interval = bars.interval();
        BarClock clock = bars.clock();
        long first = bars.time()[0];
        long last = bars.time()[bars.size() - 1];
        long[] due = clock.stamps(new DateRange(clock.dateOf(first), clock.lastDateOf(last)))
                .filter(stamp -> stamp >= first && stamp <= last)
                .toArray();
        List<Gap> gaps = new ArrayList<>();
        int run = 0;
        for (int i = 0; i <= due.length; i++) {
            if (i < due.length && bars.indexOf(due[i]) < 0) {
                run++;
            } else if (run > 0) {
                gaps.add(new Gap(interval.format(due[i - run]), interval.format(due[i - 1]), run));
                run = 0;
            }
        }
        double[] close = bars.close();
        List<Move> moves = IntStream.range(1, bars.size())
                .filter(i -> Cleaning.isExtreme(close[i - 1], close[i]))
                .mapToObj(i -> new Move(interval.format(bars.time()[i]), close[i] / close[i - 1] - 1))
                .toList();
        return new Coverage(
                bars.symbol(),
                interval,
                interval.format(first),
                interval.format(last),
                bars.size(),
                gaps.stream().mapToLong(Gap::bars).sum(),
                gaps.size(),
                gaps.stream()
                        .sorted(Comparator.comparingInt(Gap::bars).reversed())
                        .limit(LISTED)
                        .toList(),
                moves.size(),
                moves.stream().limit(LISTED).toList());
    }
}

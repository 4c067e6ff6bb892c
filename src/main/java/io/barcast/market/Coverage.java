package io.barcast.market;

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

        long first = bars.time()[0];
        long last = bars.time()[bars.size() - 1];
        List<Gap> gaps = Gaps.in(bars).stream()
                .map(run -> new Gap(interval.format(run.first()), interval.format(run.last()), run.bars()))
                .toList();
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

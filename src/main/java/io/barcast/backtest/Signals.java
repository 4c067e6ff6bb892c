package io.barcast.backtest;

import io.barcast.market.Bars;
import java.util.Arrays;
import java.util.List;

/**
 * One symbol's signals in time order.
 *
 * @param bar the index of the bar at whose close each is known
 * @param move the forecast move as a signed fraction, never 0
 */
public record Signals(int[] bar, double[] move) {

    /** Each call's stamp must be one of the bars'. */
    static Signals of(Bars bars, List<Prediction> calls) {
        return new Signals(
                calls.stream().mapToInt(call -> bars.indexOf(call.time())).toArray(),
                calls.stream().mapToDouble(Prediction::move).toArray());
    }

    public int size() {
        return bar.length;
    }

    /**
     * The same signals some days later, wrapping round at the end, each at its place in the day. One that falls past
     * the end of a short day is left out.
     *
     * @param dayStarts from {@link Bars#dayStarts}
     */
    Signals shifted(int[] dayStarts, int shift) {
        int days = dayStarts.length - 1;
        int[] bars = new int[size()];
        double[] moves = new double[size()];
        int count = 0;
        int source = (days - shift % days) % days;
        int next = 0;
        while (next < size() && bar[next] < dayStarts[source]) {
            next++;
        }
        for (int day = 0; day < days; day++) {
            for (; next < size() && bar[next] < dayStarts[source + 1]; next++) {
                int moved = dayStarts[day] + bar[next] - dayStarts[source];
                if (moved < dayStarts[day + 1]) {
                    bars[count] = moved;
                    moves[count++] = move[next];
                }
            }
            if (++source == days) {
                source = 0;
                next = 0;
            }
        }
        return count == size()
                ? new Signals(bars, moves)
                : new Signals(Arrays.copyOf(bars, count), Arrays.copyOf(moves, count));
    }
}

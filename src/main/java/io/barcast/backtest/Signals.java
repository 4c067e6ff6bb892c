package io.barcast.backtest;

import io.barcast.market.Bars;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * One symbol's signals in time order.
 *
 * @param bar the index of the bar at whose close each is known
 * @param move where the target lies, as a signed fraction of the fill; never 0
 * @param weight the share that each takes of the capital that is open to it
 */
public record Signals(int[] bar, double[] move, double[] weight) {
    /** Signals of full size. */
    public Signals(int[] bar, double[] move) {
        this(bar, move, DoubleStream.generate(() -> 1).limit(bar.length).toArray());
    }

    /** The predictions that are signals, and lie on one of the bars. */
    static Signals of(Bars bars, List<Prediction> predictions, TradingRules rules) {
        List<Prediction> taken = predictions.stream()
                .filter(prediction -> prediction.signals() && bars.indexOf(prediction.time()) >= 0)
                .toList();
        return new Signals(
                taken.stream()
                        .mapToInt(prediction -> bars.indexOf(prediction.time()))
                        .toArray(),
                taken.stream().mapToDouble(rules::target).toArray(),
                taken.stream().mapToDouble(rules::weight).toArray());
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
        double[] weights = new double[size()];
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
                    weights[count] = weight[next];
                    moves[count++] = move[next];
                }
            }
            if (++source == days) {
                source = 0;
                next = 0;
            }
        }
        return count == size()
                ? new Signals(bars, moves, weights)
                : new Signals(Arrays.copyOf(bars, count), Arrays.copyOf(moves, count), Arrays.copyOf(weights, count));
    }
}

package io.barcast.backtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The order of the symbols at one rebalance. Symbols are named by their places among a {@link Panel}'s columns.
 *
 * @param step at whose close it is known
 * @param order from the highest forecast to the lowest; ties are in alphabetical order
 * @param gated the symbols whose forecast a gate blocks
 */
record Ranking(int step, int[] order, BitSet gated) {
    /** The first step at which a symbol that trades has a forecast, and then each such step once the period has passed. */
    static List<Ranking> of(Panel panel, int period) {
        List<Panel.Column> columns = panel.columns();
        List<Ranking> rankings = new ArrayList<>();
        double[] moves = new double[columns.size()];
        for (int step = 0; step < panel.stamps().length; ) {
            List<Integer> ranked = new ArrayList<>();
            var gated = new BitSet();
            for (int symbol = 0; symbol < moves.length; symbol++) {
                Panel.Column column = columns.get(symbol);
                // Adding 0 makes a negative zero tie with a positive one.
                moves[symbol] = column.move()[step] + 0.0;
                if (!Double.isNaN(moves[symbol]) && column.trades(step)) {
                    ranked.add(symbol);
                    gated.set(symbol, column.gated().get(step));
                }
            }
            if (ranked.isEmpty()) {
                step++;
            } else {
                ranked.sort((one, other) -> Double.compare(moves[other], moves[one]));
                rankings.add(new Ranking(
                        step, ranked.stream().mapToInt(symbol -> symbol).toArray(), gated));
                step += period;
            }
        }
        return rankings;
    }

    /**
     * The same rankings some days later, wrapping round at the end, each at its place in the day. One that falls past the
     * end of a short day is made at that day's close.
     */
    static List<Ranking> shifted(List<Ranking> rankings, Panel panel, int shift) {
        int[] starts = panel.dayStarts();
        SortedMap<Integer, Ranking> moved = new TreeMap<>();
        for (Ranking ranking : rankings) {
            int from = panel.dayOf(ranking.step);
            int to = (from + shift) % panel.days();
            int step = Math.min(starts[to] + ranking.step - starts[from], starts[to + 1] - 1);
            moved.put(step, new Ranking(step, ranking.order, ranking.gated));
        }
        return List.copyOf(moved.values());
    }

    /** The first {@code count} symbols that trade at this step, from the top if the side is 1 and from the bottom if -1. */
    int[] pick(List<Panel.Column> columns, int side, int count) {
        int[] picks = new int[Math.min(count, order.length)];
        int found = 0;
        for (int i = 0; i < order.length && found < picks.length; i++) {
            int symbol = order[side > 0 ? i : order.length - 1 - i];
            if (columns.get(symbol).trades(step)) {
                picks[found++] = symbol;
            }
        }
        return found == picks.length ? picks : Arrays.copyOf(picks, found);
    }
}

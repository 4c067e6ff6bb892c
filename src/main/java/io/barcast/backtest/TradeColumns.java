package io.barcast.backtest;

import java.util.Arrays;

/** One symbol's trades in order of entry. The control makes hundreds of millions, so they are columns that are used again. */
final class TradeColumns {

    private final int[] signal;
    private final int[] entryBar;
    private final int[] exitBar;
    private final double[] entry;
    private final double[] exit;
    private final ExitReason[] reason;
    private final boolean[] ambiguous;
    private final boolean[] settled;
    private Signals signals;
    private int size;

    /** It has room for as many trades as there are of these signals. */
    TradeColumns(Signals signals) {
        this.signals = signals;
        int most = signals.size();
        signal = new int[most];
        entryBar = new int[most];
        exitBar = new int[most];
        entry = new double[most];
        exit = new double[most];
        reason = new ExitReason[most];
        ambiguous = new boolean[most];
        settled = new boolean[most];
    }

    /** Empties it for the trades of other signals. */
    void restart(Signals others) {
        signals = others;
        size = 0;
        Arrays.fill(ambiguous, false);
        Arrays.fill(settled, false);
    }

    /** {@code index} is that of its signal. */
    void add(int index, int firstBar, int lastBar, double entryPrice, double exitPrice, ExitReason why) {
        int trade = size++;
        signal[trade] = index;
        entryBar[trade] = firstBar;
        exitBar[trade] = lastBar;
        entry[trade] = entryPrice;
        exit[trade] = exitPrice;
        reason[trade] = why;
    }

    /** Notes that the last bar of the latest trade touched both barriers. */
    void markAmbiguous(boolean byShorterBars) {
        ambiguous[size - 1] = true;
        settled[size - 1] = byShorterBars;
    }

    int size() {
        return size;
    }

    int entryBar(int trade) {
        return entryBar[trade];
    }

    int exitBar(int trade) {
        return exitBar[trade];
    }

    double weight(int trade) {
        return signals.weight()[signal[trade]];
    }

    /** 1 for long, -1 for short. */
    double side(int trade) {
        return Math.copySign(1, signals.move()[signal[trade]]);
    }

    double entry(int trade) {
        return entry[trade];
    }

    double exit(int trade) {
        return exit[trade];
    }

    double grossReturn(int trade) {
        return returnAt(trade, exit[trade]);
    }

    /** The gross return at the end of one of its bars, given the symbol's closes. */
    double returnBy(int trade, int bar, double[] close) {
        return returnAt(trade, bar == exitBar[trade] ? exit[trade] : close[bar]);
    }

    Trade get(int trade) {
        double move = signals.move()[signal[trade]];
        return new Trade(
                signals.bar()[signal[trade]],
                entryBar[trade],
                exitBar[trade],
                move > 0 ? 1 : -1,
                entry[trade],
                exit[trade],
                move,
                weight(trade),
                reason[trade],
                ambiguous[trade],
                settled[trade]);
    }

    private double returnAt(int trade, double price) {
        return side(trade) * (price / entry[trade] - 1);
    }
}

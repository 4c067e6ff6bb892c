package io.barcast.backtest;

/**
 * For a signal at each bar, where its trade would enter and how long it could last. An index equal to the number of bars
 * means that the bars end first.
 *
 * @param entry the first later bar that trades; the order lapses if that is after {@code last}
 * @param last the last bar within the hold in which a barrier can end the trade
 * @param exit where it ends otherwise: at the close of {@code last}, or else at the open of the next bar that trades
 */
record Holds(TradedBars prices, FinerBars finer, int[] entry, int[] last, int[] exit) {
    static Holds of(TradedBars prices, FinerBars finer, int maxHold) {
        int size = prices.size();
        int[] slot = prices.slot();
        var holds = new Holds(prices, finer, prices.next(), new int[size], new int[size]);
        for (int signal = 0, due = 0; signal < size; signal++) {
            while (due < size && slot[due] < slot[signal] + maxHold) {
                due++;
            }
            boolean onTime = due < size && slot[due] == slot[signal] + maxHold && prices.trades(due);
            holds.last[signal] = onTime ? due : due - 1;
            holds.exit[signal] = holds.entry[due - 1];
        }
        return holds;
    }

    Holds withoutFinerBars() {
        return new Holds(prices, FinerBars.NONE, entry, last, exit);
    }
}

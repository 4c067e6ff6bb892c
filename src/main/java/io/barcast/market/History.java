package io.barcast.market;

/**
 * What the loads have made of one symbol at one interval.
 *
 * @param bars all of the loaded bars, or an unbroken run of them
 * @param factors for the whole series
 * @param allowedFor where the vendor's prices or the factors are known to allow for splits and dividends already
 */
public record History(Bars bars, Factors factors, Spans allowedFor, boolean generated) {
    public static History empty(String symbol, BarClock clock) {
        return new History(new BarsBuilder().build(symbol, clock), Factors.NONE, Spans.NONE, false);
    }

    public boolean isEmpty() {
        return bars.size() == 0;
    }

    /** The bars of both, in order. Where both have a stamp, the bar on top is kept. */
    public static Bars overlay(Bars under, Bars top) {
        if (under.size() == 0) {
            return top;
        }
        var both = new BarsBuilder();
        int below = 0;
        for (int i = 0; i < top.size(); i++) {
            for (; below < under.size() && under.time()[below] <= top.time()[i]; below++) {
                if (under.time()[below] < top.time()[i]) {
                    both.add(under, below);
                }
            }
            both.add(top, i);
        }
        for (; below < under.size(); below++) {
            both.add(under, below);
        }
        return both.build(top.symbol(), top.clock());
    }
}

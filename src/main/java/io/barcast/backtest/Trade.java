package io.barcast.backtest;

/**
 * One trade. It enters at the open of the first bar after its signal that trades. Prices are before slippage and costs.
 *
 * @param side 1 for long, -1 for short
 * @param move where its target lies, as a signed fraction of the entry; 0 if it has none
 * @param weight the share that it takes of the capital that is open to it
 * @param ambiguous whether its last bar touched both barriers
 * @param settled whether shorter bars then showed which came first
 */
public record Trade(
        int signalBar,
        int entryBar,
        int exitBar,
        int side,
        double entry,
        double exit,
        double move,
        double weight,
        ExitReason reason,
        boolean ambiguous,
        boolean settled) {

    public double grossReturn() {
        return side * (exit / entry - 1);
    }
}

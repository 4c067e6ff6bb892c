package io.barcast.backtest;

/**
 * One bracket trade. It enters at the open of the bar after its signal. Prices are before slippage and costs.
 *
 * @param side 1 for long, -1 for short
 * @param ambiguous whether its last bar touched both barriers
 * @param settled whether shorter bars then showed which came first
 */
public record Trade(
        int entryBar,
        int exitBar,
        int side,
        double entry,
        double exit,
        ExitReason reason,
        boolean ambiguous,
        boolean settled) {

    public double grossReturn() {
        return returnAt(exit);
    }

    double returnAt(double price) {
        return side * (price / entry - 1);
    }
}

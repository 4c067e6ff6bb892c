package io.barcast.backtest;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A backtest's figures. Returns are fractions of the starting capital, unless they say that they are a trade's.
 *
 * @param weeks the real length of the tested range
 * @param blocks how many independent stretches, each at least as long as the hold, the range has
 * @param buyAndHold equal parts bought at each symbol's first open, without costs
 */
public record BacktestReport(
        int symbols,
        int signals,
        double capital,
        double weeks,
        int blocks,
        Length length,
        double buyAndHold,
        List<Row> sweep) {

    /** How long the range is, and how long a verdict needs it to be: in weeks for weekly bars, and otherwise in trading days. */
    public record Length(int tested, int needed, boolean inWeeks) {}

    /**
     * One ratio's result, or a portfolio's, whose ratio is 0. Rates are over closed trades, and null if there are none.
     *
     * @param trades closed trades; {@code openTrades} were marked at the last close, and count toward the returns
     * @param exposure the share of all symbols' bars with a position; for a portfolio, the mean share of equity in positions
     * @param peakLeverage the most times over that one symbol's capital was in use
     * @param breakEvenCostBps the cost on each side at which the mean trade earns nothing
     * @param verdict null for an in-sample backtest
     * @param portfolio null for brackets
     */
    public record Row(
            double ratio,
            @Nullable Verdict verdict,
            int trades,
            int openTrades,
            @Nullable Double winRate,
            @Nullable Double netWinRate,
            double grossReturn,
            double netReturn,
            Band netReturnInterval,
            double weeklyReturn,
            @Nullable Double sharpe,
            double maxDrawdown,
            double exposure,
            int peakLeverage,
            @Nullable Double breakEvenCostBps,
            Side longs,
            Side shorts,
            Ambiguity ambiguous,
            Control control,
            @Nullable List<CostPoint> byCost,
            @Nullable PortfolioFigures portfolio) {
        /** Such as "1:2", "no stop" or "top 10". */
        public String name() {
            return portfolio == null
                    ? Conclusion.ratioName(ratio)
                    : portfolio.rules().name();
        }
    }

    /** The net return at another cost on each side, slippage included. */
    public record CostPoint(double costBps, double netReturn) {}

    /** The signals that one gate kept from being traded. */
    public record Blocked(Gate gate, int signals) {}

    /** The forecasts that were no signal for one reason. */
    public record NotTraded(NoSignal reason, int forecasts) {}

    /** A 95% range. */
    public record Band(double low, double high) {}

    /** The closed trades on one side; {@code meanNetReturn} is a trade's. */
    public record Side(
            int trades, @Nullable Double winRate, @Nullable Double meanNetReturn) {}

    /**
     * The share of trades whose last bar touched both barriers, and the net return under each rule for settling them.
     *
     * @param settledShare the share of all trades that were such, and that shorter bars settled
     */
    public record Ambiguity(
            @Nullable Double share, @Nullable Double settledShare, double stopFirstReturn, double targetFirstReturn) {}

    /** Net returns of the time-shifted signals. {@code pValue} is the share of runs, the real one included, as good. */
    public record Control(int shifts, double medianReturn, Band returns, double pValue) {}
}

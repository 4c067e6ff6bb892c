package io.barcast.backtest;

import io.barcast.support.Labelled;

/** Why a forecast gives no order. */
public enum NoSignal implements Labelled {
    VOLATILITY_MODEL("a volatility model forecasts no direction"),
    NOT_VALIDATED("the model's signals did not clearly make money after costs on its validation range"),
    BELOW_COSTS("the forecast move would not cover the costs"),
    BELOW_THRESHOLD("the forecast move does not pass the threshold"),
    LONG_ONLY("the forecast is for a fall, and the rules do not sell short"),
    GATE("a gate blocks the signal"),
    POSITION_OPEN("the symbol already has a position or a waiting order"),
    NO_CAPITAL("the symbol's part of the capital is lost"),
    RANKED("a portfolio trades by rank, so only its strategy's orders say what to do"),
    BETWEEN_REBALANCES("the portfolio is not rebalanced at this bar"),
    NOT_PICKED("the forecast is not among the portfolio's top or bottom");

    private final String explanation;

    NoSignal(String explanation) {
        this.explanation = explanation;
    }

    /** A clause that can follow "No signal: ". */
    public String explanation() {
        return explanation;
    }
}

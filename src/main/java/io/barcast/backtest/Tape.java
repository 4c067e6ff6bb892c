package io.barcast.backtest;

import io.barcast.market.Bars;

/** One symbol's bars inside the tested range, with the shorter bars behind them and its signals. */
public record Tape(Bars bars, FinerBars finer, Signals signals) {
    public Tape(Bars bars, Signals signals) {
        this(bars, FinerBars.NONE, signals);
    }
}

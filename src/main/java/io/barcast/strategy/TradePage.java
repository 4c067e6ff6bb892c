package io.barcast.strategy;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of a backtest's trades.
 *
 * @param lastSignal the stamp of the last one's signal; 0 if there is none
 * @param next the value of {@code after} that gives the following page, if there is one
 */
public record TradePage(
        List<TracedTrade> trades, long lastSignal, @Nullable Integer next) {}

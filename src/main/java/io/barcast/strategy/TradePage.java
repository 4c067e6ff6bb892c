package io.barcast.strategy;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of a backtest's trades.
 *
 * @param positions each one's place among all of the backtest's trades
 * @param next the value of {@code after} that gives the following page, if there is one
 */
public record TradePage(
        List<TracedTrade> trades,
        List<Integer> positions,
        @Nullable Integer next) {
    public int positionOf(TracedTrade trade) {
        return positions.get(trades.indexOf(trade));
    }
}

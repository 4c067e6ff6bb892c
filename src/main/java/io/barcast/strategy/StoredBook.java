package io.barcast.strategy;

import io.barcast.backtest.TradingRules;
import io.barcast.market.Interval;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One book of a strategy. Changing a strategy that has traded closes its book, and opens the next.
 *
 * @param number counted from 1 for each strategy
 * @param terms null until its first night, as is {@code standing}
 */
record StoredBook(
        long id,
        int number,
        StrategySpec strategy,
        @Nullable Terms terms,
        @Nullable Standing standing) {
    /** What the first night fixes, so that no later change of a universe or a default rewrites the past. */
    record Terms(Interval interval, List<String> symbols, TradingRules rules) {}

    /** The stamps of its first and last night's bars, and the job that last drew it up, under which its trades lie. */
    record Standing(long first, long last, long job) {}
}

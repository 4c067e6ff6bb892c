package io.barcast.strategy;

import org.jspecify.annotations.Nullable;

/**
 * One trade, with what a chart of it needs. Times are bars' stamps.
 *
 * @param target a price, as is {@code stop}; null if the trade had none, or it was not stored
 */
public record TradeDetail(
        TracedTrade trade,
        long entryTime,
        long exitTime,
        @Nullable Double target,
        @Nullable Double stop) {}

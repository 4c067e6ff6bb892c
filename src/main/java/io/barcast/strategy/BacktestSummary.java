package io.barcast.strategy;

import io.barcast.market.DateRange;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A backtest as it is listed. {@code id} is its job's, and {@code model} is null for a file of signals. */
public record BacktestSummary(
        long id, @Nullable String model, DateRange range, String conclusion, boolean generated, Instant finishedAt) {}

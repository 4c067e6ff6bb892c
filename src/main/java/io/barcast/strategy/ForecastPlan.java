package io.barcast.strategy;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.TradingRules;
import io.barcast.market.BarClock;
import io.barcast.queue.JobKind;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ForecastSpec} with its date and rules filled in, and each model as a version.
 *
 * @param asOf the date on which its bar ends
 * @param time when its bar closes; null if that is the end of the session
 * @param symbols null for the model's own
 * @param production whether it takes the place of a live forecast that was merely run by hand
 * @param book identifies the strategy's book; null without a strategy
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ForecastPlan(
        JobKind kind,
        String model,
        LocalDate asOf,
        @Nullable Instant time,
        @Nullable List<String> symbols,
        TradingRules rules,
        boolean live,
        boolean production,
        @Nullable String strategy,
        @Nullable Long book)
        implements ShardedPlan {

    DueBar due(BarClock clock) {
        return time == null ? DueBar.by(clock, asOf) : DueBar.by(clock, time.getEpochSecond(), 1);
    }
}

package io.barcast.strategy;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.TradingRules;
import io.barcast.market.DateRange;
import io.barcast.queue.JobKind;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ForecastSpec} with its date and rules filled in, and each model as a version.
 *
 * @param symbols null for the model's own
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ForecastPlan(
        JobKind kind,
        String model,
        LocalDate asOf,
        @Nullable List<String> symbols,
        TradingRules rules,
        boolean live) implements ShardedPlan {

    DateRange day() {
        return new DateRange(asOf, asOf);
    }
}

package io.barcast.strategy;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.TradingRules;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.queue.JobKind;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link BacktestSpec} with its dates and rules filled in, and each model as a version.
 *
 * @param model null for a file of signals, which has an {@code interval} instead
 * @param symbols null for the model's own, or for all in the file
 * @param versions null unless several take turns
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record BacktestPlan(
        JobKind kind,
        @Nullable String model,
        @Nullable Interval interval,
        LocalDate from,
        LocalDate to,
        @Nullable List<String> symbols,
        TradingRules rules,
        @Nullable List<BacktestSpec.Term> versions,
        @Nullable Boolean reuse,
        boolean inSample,
        long seed)
        implements ShardedPlan {

    DateRange range() {
        return new DateRange(from, to);
    }

    boolean reusesForecasts() {
        return !Boolean.FALSE.equals(reuse);
    }

    /** The versions that forecast, in the order of their dates; none for a file of signals. */
    List<BacktestSpec.Term> terms() {
        return versions != null
                ? versions
                : Stream.ofNullable(model)
                        .map(only -> new BacktestSpec.Term(only, from, null))
                        .toList();
    }
}

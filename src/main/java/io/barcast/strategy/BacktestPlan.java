package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.barcast.backtest.Engine;
import io.barcast.backtest.TradingRules;
import io.barcast.market.BarClock;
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
 * @param strategy null unless it stands for one, as is {@code capital}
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
        long seed,
        @Nullable String strategy,
        @Nullable Double capital)
        implements ShardedPlan {

    BacktestPlan of(StrategySpec traded) {
        return new BacktestPlan(
                kind,
                model,
                interval,
                from,
                to,
                symbols,
                rules,
                versions,
                reuse,
                inSample,
                seed,
                traded.name(),
                traded.startingCapital());
    }

    /** A strategy's capital is split among all its symbols, as in its book, whether or not they have bars in the range. */
    Engine engine(BarClock clock, int withBars) {
        return new Engine(
                rules,
                clock,
                range(),
                requireNonNullElse(capital, Engine.USUAL_CAPITAL),
                strategy == null ? withBars : requireNonNull(symbols).size());
    }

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

package io.barcast.strategy;

import io.barcast.backtest.Advice;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.forecast.Hyperparameters;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Timeline;
import io.barcast.queue.Job;
import io.barcast.queue.JobContext;
import io.barcast.support.InvalidInputException;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** All the forecasts that one job needs, its advisers' included, until they are published. */
final class JobForecasts {
    private final Stores stores;
    private final JobContext context;
    private final boolean reuse;
    private final List<ForecastRun> runs = new ArrayList<>();

    JobForecasts(Stores stores, JobContext context, boolean reuse) {
        this.stores = stores;
        this.context = context;
        this.reuse = reuse;
    }

    /** See {@link BatchForecaster}. */
    List<Skipped> make(
            ForecastRun.Request request,
            List<StoredSeries> symbols,
            int allSymbols,
            BiConsumer<ForecastRun, Bars> made) {
        try (var maker =
                new BatchForecaster(stores, context, request, reuse, made.andThen((run, unused) -> runs.add(run)))) {
            return maker.make(symbols, allSymbols);
        }
    }

    /** What the rules' ensemble members and volatility model say about these symbols in these dates. */
    Advisers ask(TradingRules strategy, DateRange range, Collection<String> symbols) {
        Map<String, Map<String, Timeline>> medians = new LinkedHashMap<>();
        for (String name : strategy.advisers()) {
            ModelVersion model = stores.models().find(name);
            Hyperparameters settings = model.card().settings();
            BarClock clock = model.card().clock();
            // From the last bar that had closed before the range began.
            LocalDate from =
                    clock.dateOf(clock.stampOf(clock.lastEndBy(range.from().minusDays(1))));
            Map<String, StoredSeries> stored = stores.bars().at(clock.interval());
            List<StoredSeries> series =
                    symbols.stream().map(stored::get).filter(Objects::nonNull).toList();
            InvalidInputException.require(
                    series.stream().allMatch(one -> one.clock().calendar().isSameMarket(clock.calendar())),
                    "rules",
                    name + " is on the calendar " + clock.calendar() + ", and the symbols are not");
            Map<String, Timeline> bySymbol = new HashMap<>();
            make(
                    new ForecastRun.Request(
                            model,
                            new DateRange(from, range.to()),
                            TradingRules.usualStride(settings),
                            /* adviser= */ true),
                    series,
                    symbols.size(),
                    (run, unused) ->
                            bySymbol.put(run.forecasts().symbol(), Advice.medians(run.forecasts(), settings, clock)));
            medians.put(name, bySymbol);
        }
        return new Advisers(strategy, medians);
    }

    /** How many were taken from earlier jobs. */
    int reused() {
        Set<Long> own = Stream.concat(
                        Stream.of(context.job()), context.children().stream().map(Job::id))
                .collect(Collectors.toSet());
        return runs.stream()
                .filter(run -> !own.contains(run.madeBy()))
                .mapToInt(run -> run.forecasts().size())
                .sum();
    }

    /** Returns how many there are. */
    int publish(Handle transaction) {
        ForecastStore.add(transaction, context.job(), runs);
        return runs.stream().mapToInt(run -> run.forecasts().size()).sum();
    }
}

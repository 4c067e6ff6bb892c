package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.bars.SymbolSelection;
import io.barcast.market.DateRange;
import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.Source;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs the network for some of a forecast's or a backtest's symbols. The parent job finds the forecasts stored. */
public final class ShardTask implements Task<ShardSpec> {
    /** How many forecasts a shard made. */
    record Result(int forecasts) {}

    private final Stores stores;

    public ShardTask(Stores stores) {
        this.stores = stores;
    }

    /** Deals the symbols out in turn. */
    public List<ChildJob> split(JobSpec parent, int most) {
        List<String> symbols = selection(parent).usedSymbols();
        int shards = Math.min(most, symbols.size());
        return IntStream.range(0, shards)
                .mapToObj(shard -> IntStream.iterate(shard, i -> i < symbols.size(), i -> i + shards)
                        .mapToObj(symbols::get)
                        .toList())
                .map(own -> new ChildJob(new ShardSpec(JobKind.SHARD, own, parent), List.of(), /* needed= */ true))
                .toList();
    }

    @Override
    public ShardSpec resolve(ShardSpec spec, List<Source> files) {
        return spec;
    }

    @Override
    public Publication run(ShardSpec spec, JobContext context) {
        Set<String> mine = Set.copyOf(spec.symbols());
        JobForecasts forecasts;
        if (spec.of() instanceof ForecastSpec forecast) {
            forecasts = new JobForecasts(stores, context, /* reuse= */ false);
            var own = new SymbolSelection(
                    selection(forecast).series().stream()
                            .filter(series -> mine.contains(series.symbol()))
                            .toList(),
                    new ArrayList<>());
            LocalDate asOf = requireNonNull(forecast.asOf());
            Set<String> made =
                    new ForecastTask(stores).forecast(forecast, own, forecasts).keySet();
            forecasts.ask(
                    ForecastTask.strategy(forecast, stores.models().find(forecast.model())),
                    new DateRange(asOf, asOf),
                    made);
        } else {
            var backtest = (BacktestSpec) spec.of();
            forecasts = new JobForecasts(stores, context, !Boolean.FALSE.equals(backtest.reuse()));
            List<String> made = new ModelPredictions(stores, backtest, forecasts, mine::contains)
                    .selection()
                    .usedSymbols();
            forecasts.ask(backtest.strategy(), backtest.range(), made);
        }
        return transaction -> new Result(forecasts.publish(transaction));
    }

    private SymbolSelection selection(JobSpec parent) {
        if (parent instanceof ForecastSpec forecast) {
            return SymbolSelection.forModels(
                    stores.bars(),
                    List.of(stores.models().find(forecast.model()).card()),
                    forecast.symbols());
        }
        var backtest = (BacktestSpec) parent;
        return VersionTimeline.selection(
                stores.bars(), new VersionTimeline(stores).served(backtest), backtest.symbols());
    }
}

package io.barcast.strategy;

import io.barcast.bars.SymbolSelection;
import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.Source;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs the network for some of a forecast's or a backtest's symbols. The parent job finds the forecasts stored. */
public final class ShardTask implements Task<ShardSpec, ShardSpec, ShardResult> {
    public static final JobType<ShardSpec, ShardSpec, ShardResult> TYPE = new JobType<>(
            ShardSpec.KIND,
            ShardSpec.class,
            ShardSpec.class,
            ShardResult.class,
            (jdbi, environment) -> new ShardTask(Stores.on(jdbi)));

    private final Stores stores;

    ShardTask(Stores stores) {
        this.stores = stores;
    }

    /** Deals the parent's symbols out in turn. A job that asks for one shard does the work itself. */
    List<ChildJob> shardsOf(ShardedPlan parent, int most) {
        if (most == 1) {
            return List.of();
        }
        List<String> symbols = selection(parent).usedSymbols();
        int shards = Math.min(most, symbols.size());
        return IntStream.range(0, shards)
                .mapToObj(shard -> IntStream.iterate(shard, i -> i < symbols.size(), i -> i + shards)
                        .mapToObj(symbols::get)
                        .toList())
                .map(own -> new ChildJob(new ShardSpec(ShardSpec.KIND, own, parent), List.of(), /* needed= */ true))
                .toList();
    }

    @Override
    public ShardSpec plan(ShardSpec spec, List<Source> files) {
        return spec;
    }

    @Override
    public Publication<ShardResult> run(ShardSpec spec, JobContext context) {
        Set<String> mine = Set.copyOf(spec.symbols());
        JobForecasts forecasts;
        if (spec.of() instanceof ForecastPlan forecast) {
            forecasts = new JobForecasts(stores, context, /* reuse= */ false);
            new NightForecaster(stores, forecast, forecasts)
                    .forecast(stores.books().of(forecast), mine::contains);
        } else {
            var backtest = (BacktestPlan) spec.of();
            forecasts = new JobForecasts(stores, context, backtest.reusesForecasts());
            List<String> made = new ModelPredictions(stores, backtest, forecasts, mine::contains)
                    .selection()
                    .usedSymbols();
            forecasts.ask(backtest.rules(), backtest.range(), made);
        }
        return transaction -> new ShardResult(forecasts.publish(transaction));
    }

    private SymbolSelection selection(ShardedPlan parent) {
        if (parent instanceof ForecastPlan forecast) {
            return NightForecaster.selection(stores, forecast);
        }
        var backtest = (BacktestPlan) parent;
        return VersionTimeline.selection(
                stores.bars(), new VersionTimeline(stores).served(backtest), backtest.symbols());
    }
}

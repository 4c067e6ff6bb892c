package io.barcast.task;

import static java.util.Objects.requireNonNull;

import io.barcast.job.BacktestSpec;
import io.barcast.job.ForecastSpec;
import io.barcast.job.JobKind;
import io.barcast.job.JobSpec;
import io.barcast.job.ShardSpec;
import io.barcast.model.Forecasts;
import io.barcast.store.ForecastStore;
import io.barcast.store.ModelVersion;
import io.barcast.store.StoredSeries;
import io.barcast.store.Stores;
import io.barcast.support.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs the network for some of a forecast's or a backtest's symbols. The parent job does the rest. */
final class ShardTask implements Task<ShardSpec> {
    private final Stores stores;

    ShardTask(Stores stores) {
        this.stores = stores;
    }

    /** Deals the symbols out in turn. */
    List<ShardSpec> split(JobSpec parent, int most) {
        List<StoredSeries> series = selection(parent, model(parent)).series();
        int shards = Math.min(most, series.size());
        return IntStream.range(0, shards)
                .mapToObj(shard -> new ShardSpec(
                        JobKind.SHARD,
                        IntStream.iterate(shard, i -> i < series.size(), i -> i + shards)
                                .mapToObj(i -> series.get(i).symbol())
                                .toList(),
                        parent))
                .toList();
    }

    @Override
    public ShardSpec resolve(ShardSpec spec, List<Source> files) {
        return spec;
    }

    @Override
    public Publication run(ShardSpec spec, JobContext context) {
        ModelVersion model = model(spec.of());
        // The whole selection, since its size decides how many windows of each symbol are scored.
        var whole = new Selection(selection(spec.of(), model).series(), new ArrayList<>());
        Set<String> symbols = Set.copyOf(spec.symbols());
        List<StoredSeries> mine = whole.series().stream()
                .filter(series -> symbols.contains(series.symbol()))
                .toList();
        if (spec.of() instanceof ForecastSpec forecast) {
            List<Forecasts> made = new ForecastTask(stores)
                    .forecast(model, requireNonNull(forecast.asOf()), new Selection(mine, whole.skipped()), context);
            return transaction -> {
                ForecastStore.add(transaction, context.job(), model, made);
                return new ShardResult(whole.skipped(), null);
            };
        }
        BacktestSpec backtest = (BacktestSpec) spec.of();
        try (var source = new ModelSignals(
                stores, model, whole, BacktestTask.range(backtest), BacktestTask.strategy(backtest), context)) {
            for (int i = 0; i < mine.size(); i++) {
                source.read(mine.get(i), BacktestTask.progress(context, i, mine.size()));
            }
            return transaction -> {
                source.publish(transaction);
                return new ShardResult(whole.skipped(), source.totals());
            };
        }
    }

    private ModelVersion model(JobSpec parent) {
        return stores.models()
                .find(requireNonNull(
                        parent instanceof ForecastSpec forecast ? forecast.model() : ((BacktestSpec) parent).model()));
    }

    private Selection selection(JobSpec parent, ModelVersion model) {
        return Selection.forModel(
                stores.bars(),
                model.card(),
                parent instanceof ForecastSpec forecast ? forecast.symbols() : ((BacktestSpec) parent).symbols());
    }
}

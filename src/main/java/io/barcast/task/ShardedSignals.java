package io.barcast.task;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.Strategy;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.model.Forecasts;
import io.barcast.model.Scorecard;
import io.barcast.model.Scores;
import io.barcast.store.BarStore;
import io.barcast.store.ForecastStore;
import io.barcast.store.ModelVersion;
import io.barcast.store.StoredSeries;
import io.barcast.store.Stores;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Signals from the forecasts that a backtest's shards have stored, so that joining them needs no network. */
final class ShardedSignals implements SignalSource {
    private final BarStore store;
    private final ModelVersion model;
    private final DateRange range;
    private final Strategy strategy;
    private final long job;
    private final ShardResult.Gathered shards;
    private final Selection selection;

    ShardedSignals(
            Stores stores,
            ModelVersion model,
            Selection selection,
            DateRange range,
            Strategy strategy,
            JobContext context) {
        this.store = stores.bars();
        this.model = model;
        this.range = range;
        this.strategy = strategy;
        this.job = context.job();
        this.selection = selection;
        this.shards = ShardResult.Gathered.from(stores, context, selection);
    }

    @Override
    public Optional<Tape> read(StoredSeries series, DoubleConsumer progress) {
        if (selection.skipped().stream().anyMatch(skipped -> skipped.symbol().equals(series.symbol()))) {
            return Optional.empty();
        }
        Bars tested = Forecaster.load(store, model.card(), series, range).during(range);
        Forecasts made = shards.read(series.symbol()).orElse(Forecasts.of(tested, new int[0], new float[0]));
        return Optional.of(Tape.of(tested, made, model.card().settings(), strategy));
    }

    @Override
    public int lookBack() {
        return model.card().settings().context();
    }

    @Override
    public @Nullable Scores scores() {
        var scorecard = new Scorecard(model.card().settings(), model.card().baselines());
        shards.results().forEach(result -> scorecard.add(requireNonNull(result.scores())));
        return scorecard.scores();
    }

    @Override
    public void publish(Handle transaction) {
        ForecastStore.adoptFromShards(transaction, job);
    }
}

package io.barcast.task;

import io.barcast.backtest.Strategy;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.model.Forecasts;
import io.barcast.model.Hyperparameters;
import io.barcast.model.Scorecard;
import io.barcast.model.Scores;
import io.barcast.model.Series;
import io.barcast.model.Span;
import io.barcast.model.Windows;
import io.barcast.store.BarStore;
import io.barcast.store.ForecastStore;
import io.barcast.store.ModelVersion;
import io.barcast.store.StoredSeries;
import io.barcast.store.Stores;
import io.barcast.support.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Signals from a model's median forecasts, which it also scores. */
final class ModelSignals implements SignalSource {
    /** Intraday signals fall at a few times of day, so the scores come from a sample of this size that covers all. */
    private static final int SCORED_WINDOWS = 20_000;

    private final BarStore store;
    private final ModelVersion model;
    private final Hyperparameters settings;
    private final Selection selection;
    private final DateRange range;
    private final Strategy strategy;
    private final long job;
    private final Forecaster forecaster;
    private final Scorecard scorecard;
    private final List<Forecasts> forecasts = new ArrayList<>();

    ModelSignals(
            Stores stores,
            ModelVersion model,
            Selection selection,
            DateRange range,
            Strategy strategy,
            JobContext context) {
        this.store = stores.bars();
        this.model = model;
        this.settings = model.card().settings();
        this.selection = selection;
        this.range = range;
        this.strategy = strategy;
        this.job = context.job();
        this.forecaster = new Forecaster(stores.models(), model, context);
        this.scorecard = new Scorecard(settings, model.card().baselines());
    }

    @Override
    public Optional<Tape> read(StoredSeries stored, DoubleConsumer progress) {
        Bars real = Forecaster.load(store, model.card(), stored, range);
        Bars tested = real.during(range);
        Bars bars = settings.dataset().apply(real);
        if (tested.size() == 0 || bars.size() < settings.leastHistory()) {
            selection.skip(
                    stored.symbol(),
                    tested.size() == 0 ? "has no bars from " + range : Forecaster.tooShort(bars, settings));
            return Optional.empty();
        }
        Series series = model.card().series(bars);
        Span all = Span.of(series, bars, settings, range.from(), range.to(), 0);

        IntPredicate signalBars = strategy.signalBars(tested);
        // A bar that was filled forward is not among the tested ones, so it gives no signal and fills no order.
        int[] signalled = IntStream.range(all.first(), all.end())
                .filter(bar -> {
                    int at = tested.indexOf(bars.time()[bar]);
                    return at >= 0 && signalBars.test(at);
                })
                .toArray();
        Windows scored = Windows.sample(
                List.of(Span.of(series, bars, settings, range.from(), range.to(), settings.horizon())),
                strategy.signalStride() == 1
                        ? Integer.MAX_VALUE
                        : Math.max(SCORED_WINDOWS / selection.series().size(), 50),
                Seeds.stream(model.card().seed(), stored.symbol()));

        int[] anchors = IntStream.concat(Arrays.stream(signalled), Arrays.stream(scored.anchors()))
                .sorted()
                .distinct()
                .toArray();
        var done = new AtomicInteger();
        float[] logReturns = forecaster.logReturns(
                Windows.of(series, anchors), count -> progress.accept((double) done.addAndGet(count) / anchors.length));

        scorecard.add(scored, pick(logReturns, anchors, scored.anchors()));
        Forecasts made = Forecasts.of(bars, signalled, pick(logReturns, anchors, signalled));
        forecasts.add(made);
        return Optional.of(Tape.of(tested, made, settings, strategy));
    }

    @Override
    public int lookBack() {
        return settings.context();
    }

    @Override
    public @Nullable Scores scores() {
        return scorecard.scores();
    }

    Scorecard.Totals totals() {
        return scorecard.totals();
    }

    @Override
    public void publish(Handle transaction) {
        ForecastStore.add(transaction, job, model, forecasts);
    }

    @Override
    public void close() {
        forecaster.close();
    }

    private float[] pick(float[] logReturns, int[] anchors, int[] wanted) {
        int outputs = settings.outputs();
        float[] picked = new float[wanted.length * outputs];
        for (int i = 0; i < wanted.length; i++) {
            System.arraycopy(
                    logReturns, Arrays.binarySearch(anchors, wanted[i]) * outputs, picked, i * outputs, outputs);
        }
        return picked;
    }
}

package io.barcast.strategy;

import io.barcast.backtest.TradingRules;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.forecast.DivergedException;
import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ScoreTotals;
import io.barcast.forecast.Scorer;
import io.barcast.forecast.Series;
import io.barcast.forecast.Span;
import io.barcast.forecast.Windows;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.queue.JobContext;
import io.barcast.support.Seeds;
import io.barcast.training.LoadedModel;
import io.barcast.training.ModelInputs;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers one request for forecasts, a symbol at a time: from a stored run if the bars are the same, or else from the
 * network, which is loaded only if needed and is given many symbols' windows at once.
 */
final class BatchForecaster implements AutoCloseable {
    /** Intraday signals fall at a few times of day, so the scores come from a sample of this size that covers all. */
    private static final int SCORED_WINDOWS = 20_000;

    private static final int GROUP_SYMBOLS = 256;
    private static final int GROUP_WINDOWS = 4096;
    private static final int PROGRESS_PER_SYMBOL = 1000;

    /** A symbol that waits for the network. {@code anchors} holds both the signalled and the scored ones. */
    private record Pending(
            StoredSeries stored, String data, Bars bars, Series series, int[] signalled, int[] scored, int[] anchors) {}

    private final Stores stores;
    private final JobContext context;
    private final ForecastRun.Request request;
    private final ModelCard card;
    private final Hyperparameters settings;
    private final ModelInputs inputs;
    private final boolean reuse;
    private final BiConsumer<ForecastRun, Bars> made;
    private final List<Pending> pending = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private @Nullable DivergedException diverged;
    private @Nullable LoadedModel forecaster;

    /** {@code made} hears each run, with the cleaned bars behind it. The job's own shards are reused in any case. */
    BatchForecaster(
            Stores stores,
            JobContext context,
            ForecastRun.Request request,
            boolean reuse,
            BiConsumer<ForecastRun, Bars> made) {
        this.stores = stores;
        this.context = context;
        this.request = request;
        this.card = request.model().card();
        this.settings = card.settings();
        this.inputs = new ModelInputs(stores.bars(), card, request.range(), /* tonight= */ false);
        this.reuse = reuse;
        this.made = made;
    }

    /**
     * Returns the symbols that could not be forecast.
     *
     * @param allSymbols how many the whole job has, which decides how many windows of each are scored
     */
    List<Skipped> make(List<StoredSeries> symbols, int allSymbols) {
        for (int i = 0; i < symbols.size(); i++) {
            StoredSeries stored = symbols.get(i);
            report(i - pending.size(), symbols.size());
            add(stored, allSymbols).ifPresent(reason -> skipped.add(new Skipped(stored.symbol(), reason)));
            int windows = pending.stream().mapToInt(one -> one.anchors().length).sum();
            if (!pending.isEmpty()
                    && (i + 1 == symbols.size() || pending.size() == GROUP_SYMBOLS || windows >= GROUP_WINDOWS)) {
                int done = i + 1 - pending.size();
                int group = pending.size();
                flush(share -> report(done + share * group, symbols.size()));
            }
        }
        // If no symbol of the job gets a forecast, the model is at fault and not the bars.
        if (diverged != null && skipped.size() == allSymbols) {
            throw diverged;
        }
        return skipped;
    }

    private Optional<String> add(StoredSeries stored, int allSymbols) {
        ForecastRun.Stamps night = request.night();
        Bars loaded = inputs.load(stored);
        Bars real = night == null ? loaded : loaded.slice(0, loaded.countBefore(night.last() + 1));
        Bars bars = inputs.cleaned(real);
        Optional<String> fault = inputs.fault(bars).or(() -> absence(real));
        if (fault.isPresent()) {
            return fault;
        }
        String data = inputs.fingerprint(real);
        Optional<ForecastRun> found = reuse || !context.children().isEmpty()
                ? stores.forecasts().find(request, stored.symbol(), data, reuse ? null : context.job())
                : Optional.empty();
        if (found.isPresent()) {
            made.accept(found.get(), bars);
            return Optional.empty();
        }
        Series series = inputs.series(bars);
        if (series.firstAnchor() >= bars.size()) {
            return Optional.of("is too short: its covariates start too late for a whole window");
        }
        int[] signalled = Arrays.stream(signalled(real, bars, series))
                .filter(bar -> night == null || bars.time()[bar] > night.after())
                .toArray();
        if (night != null && signalled.length == 0) {
            return Optional.of(staleness(bars));
        }
        int[] scored = isScored() ? scored(inputs.scorable(series, bars), signalled, allSymbols) : new int[0];
        int[] anchors = IntStream.concat(Arrays.stream(signalled), Arrays.stream(scored))
                .sorted()
                .distinct()
                .toArray();
        pending.add(new Pending(stored, data, bars, series, signalled, scored, anchors));
        return Optional.empty();
    }

    /** A symbol without tonight's bar is skipped, and its last forecast not passed off as tonight's. */
    static String staleness(Bars bars) {
        return "is stale: its last bar is of " + bars.interval().format(bars.time()[bars.size() - 1]);
    }

    private Optional<String> absence(Bars real) {
        DateRange range = request.range();
        if (real.countBefore(real.clock().startOf(range.from())) < real.size()) {
            return Optional.empty();
        }
        return Optional.of(request.night() == null ? "has no bars from " + range : staleness(real));
    }

    /** A bar that was filled forward is not among the real ones, so it gives no signal and fills no order. */
    private int[] signalled(Bars real, Bars cleaned, Series series) {
        Bars tested = real.during(request.range());
        IntPredicate signalBars = TradingRules.signalBars(tested, request.stride());
        Span all =
                Span.of(series, cleaned, request.range().from(), request.range().to(), 0);
        return IntStream.range(all.first(), all.end())
                .filter(bar -> {
                    int at = tested.indexOf(cleaned.time()[bar]);
                    return at >= 0 && signalBars.test(at);
                })
                .toArray();
    }

    private int[] scored(Span scorable, int[] signalled, int allSymbols) {
        Series series = scorable.series();
        if (settings.interval().isIntraday() && request.stride() > 1) {
            return Windows.sample(
                            List.of(scorable),
                            Math.max(SCORED_WINDOWS / allSymbols, 50),
                            Seeds.stream(card.seed(), series.symbol()))
                    .anchors();
        }
        return Arrays.stream(signalled)
                .filter(anchor -> anchor < scorable.end() && !series.isFlat(anchor))
                .toArray();
    }

    private void flush(DoubleConsumer progress) {
        if (forecaster == null) {
            forecaster = LoadedModel.of(stores.models(), request.model(), context);
        }
        forecast(forecaster, pending, progress);
        pending.clear();
    }

    /** One symbol's wild prices can overflow the network, so a group that fails is forecast again symbol by symbol. */
    private void forecast(LoadedModel model, List<Pending> group, DoubleConsumer progress) {
        Windows windows = Windows.join(group.stream()
                .map(one -> Windows.of(one.series(), one.anchors()))
                .toList());
        float[] forecasts;
        try {
            forecasts = model.forecasts(windows, progress);
        } catch (DivergedException e) {
            if (group.size() > 1) {
                group.forEach(one -> forecast(model, List.of(one), unused -> {}));
            } else {
                diverged = e;
                skipped.add(new Skipped(
                        group.get(0).stored().symbol(), "gets forecasts that are not finite; check its bars"));
            }
            return;
        }
        int first = 0;
        for (Pending one : group) {
            made.accept(finish(one, forecasts, first), one.bars());
            first += one.anchors().length;
        }
    }

    /** The symbol's windows start at number {@code first} among the forecasts. */
    private ForecastRun finish(Pending one, float[] forecasts, int first) {
        IntUnaryOperator position = anchor -> first + Arrays.binarySearch(one.anchors(), anchor);
        int outputs = settings.outputs();
        FloatBuffer kept = FloatBuffer.allocate(one.signalled().length * outputs);
        Arrays.stream(one.signalled())
                .forEach(anchor -> kept.put(forecasts, position.applyAsInt(anchor) * outputs, outputs));
        ScoreTotals scores = null;
        if (isScored()) {
            var scorer = new Scorer(settings, card.baselines());
            OptionalDouble deviation = inputs.deviation(one.stored());
            scores = Arrays.stream(one.scored())
                    .mapToObj(anchor ->
                            scorer.score(one.series(), anchor, forecasts, position.applyAsInt(anchor), deviation))
                    .reduce(ScoreTotals.none(settings.quantiles().size()), ScoreTotals::plus);
        }
        return new ForecastRun(
                request,
                one.data(),
                context.job(),
                Forecasts.of(one.bars(), one.signalled(), kept.array()),
                scores,
                request.night() == null
                        ? null
                        : one.series().scoringBasis(one.signalled()[one.signalled().length - 1]));
    }

    private boolean isScored() {
        return request.night() == null && !request.adviser();
    }

    private void report(double symbolsDone, int symbols) {
        context.progress()
                .report(
                        "forecasting",
                        (long) (symbolsDone * PROGRESS_PER_SYMBOL),
                        (long) symbols * PROGRESS_PER_SYMBOL);
    }

    @Override
    public void close() {
        if (forecaster != null) {
            forecaster.close();
        }
    }
}

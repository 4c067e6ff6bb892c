package io.barcast.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Rules;
import io.barcast.job.ForecastSpec;
import io.barcast.job.JobKind;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.model.Forecasts;
import io.barcast.model.Hyperparameters;
import io.barcast.model.ModelCard;
import io.barcast.model.Series;
import io.barcast.model.Windows;
import io.barcast.store.ForecastStore;
import io.barcast.store.ModelVersion;
import io.barcast.store.StoredSeries;
import io.barcast.store.Stores;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Forecasts from each symbol's last bar of one day. A symbol without a bar on that day is skipped, not passed off. */
final class ForecastTask implements Task<ForecastSpec> {
    /** Symbols whose bars are in memory at once. */
    private static final int GROUP = 256;

    private final Stores stores;

    ForecastTask(Stores stores) {
        this.stores = stores;
    }

    @Override
    public ForecastSpec resolve(ForecastSpec spec, List<Source> files) {
        ModelVersion model = stores.models().find(spec.model());
        List<StoredSeries> series =
                Selection.forModel(stores.bars(), model.card(), spec.symbols()).series();
        LocalDate asOf =
                requireNonNullElse(spec.asOf(), StoredSeries.usualSpan(series).to());
        Hyperparameters settings = model.card().settings();
        DateRange stored = StoredSeries.wholeSpan(series);
        InvalidInputException.require(
                !stored.to().isBefore(oldestFresh(asOf, settings.interval())),
                "asOf",
                "the bars are stale: they end on " + stored.to() + ", before " + asOf);
        InvalidInputException.require(
                series.stream()
                        .anyMatch(one -> stores.bars().hasAtLeast(one, one.from(), asOf, settings.leastHistory())),
                "asOf",
                "too few bars: a forecast needs " + settings.leastHistory() + " by " + asOf + ", and they start on "
                        + stored.from());
        return new ForecastSpec(JobKind.FORECAST, model.ref().toString(), asOf, spec.symbols());
    }

    @Override
    public Publication run(ForecastSpec spec, JobContext context) {
        ModelVersion model = stores.models().find(spec.model());
        LocalDate asOf = requireNonNull(spec.asOf());
        Selection selection = Selection.forModel(stores.bars(), model.card(), spec.symbols());
        boolean sharded = !context.shards().isEmpty();
        List<Forecasts> forecasts = sharded ? gather(selection, context) : forecast(model, asOf, selection, context);
        if (forecasts.isEmpty()) {
            throw Skipped.all("asOf", "no symbol can be forecast", selection.skipped());
        }
        var result = new ForecastResult(
                model.ref().toString(),
                asOf,
                forecasts.stream().map(one -> row(one, model.card())).toList(),
                selection.skipped(),
                selection.anyGenerated() || model.card().generated());
        return transaction -> {
            if (sharded) {
                ForecastStore.adoptFromShards(transaction, context.job());
            } else {
                ForecastStore.add(transaction, context.job(), model, forecasts);
            }
            return result;
        };
    }

    List<Forecasts> forecast(ModelVersion model, LocalDate asOf, Selection selection, JobContext context) {
        List<StoredSeries> all = selection.series();
        List<Forecasts> forecasts = new ArrayList<>();
        try (var forecaster = new Forecaster(stores.models(), model, context)) {
            var done = new AtomicInteger();
            for (int from = 0; from < all.size(); from += GROUP) {
                List<Bars> group = all.subList(from, Math.min(from + GROUP, all.size())).stream()
                        .flatMap(series -> fresh(series, model.card(), asOf, selection).stream())
                        .toList();
                forecasts.addAll(forecastLastBars(
                        group,
                        model.card(),
                        forecaster,
                        count -> context.progress().report("forecasting", done.addAndGet(count), all.size())));
            }
        }
        return forecasts;
    }

    private List<Forecasts> gather(Selection selection, JobContext context) {
        ShardResult.Gathered shards = ShardResult.Gathered.from(stores, context, selection);
        return selection.series().stream()
                .flatMap(series -> shards.read(series.symbol()).stream())
                .toList();
    }

    private Optional<Bars> fresh(StoredSeries series, ModelCard model, LocalDate asOf, Selection selection) {
        Bars bars = model.settings()
                .dataset()
                .apply(Forecaster.load(stores.bars(), model, series, new DateRange(asOf, asOf)));
        if (bars.size() < model.settings().leastHistory()) {
            selection.skip(series.symbol(), Forecaster.tooShort(bars, model.settings()));
        } else if (bars.interval()
                .lastDateOf(bars.time()[bars.size() - 1])
                .isBefore(oldestFresh(asOf, bars.interval()))) {
            selection.skip(series.symbol(), "is stale: its last bar is of " + bars.date(bars.size() - 1));
        } else {
            return Optional.of(bars);
        }
        return Optional.empty();
    }

    private static List<Forecasts> forecastLastBars(
            List<Bars> group, ModelCard model, Forecaster forecaster, IntConsumer finished) {
        var windows = new Windows(
                group.stream().map(model::series).toArray(Series[]::new),
                group.stream().mapToInt(bars -> bars.size() - 1).toArray());
        float[] logReturns = forecaster.logReturns(windows, finished);
        int outputs = model.settings().outputs();
        return IntStream.range(0, group.size())
                .mapToObj(i -> Forecasts.of(
                        group.get(i),
                        new int[] {windows.anchors()[i]},
                        Arrays.copyOfRange(logReturns, i * outputs, (i + 1) * outputs)))
                .toList();
    }

    private static ForecastResult.Row row(Forecasts forecast, ModelCard model) {
        double move = forecast.move(0, model.settings().lastMedian());
        ForecastResult.Signal side = move > 0 ? ForecastResult.Signal.LONG : ForecastResult.Signal.SHORT;
        return new ForecastResult.Row(
                forecast.symbol(),
                model.settings().interval().format(forecast.time()[0]),
                forecast.anchorClose()[0],
                move,
                Rules.DEFAULTS.resolve(model).takes(move) ? side : ForecastResult.Signal.NONE);
    }

    private static LocalDate oldestFresh(LocalDate asOf, Interval interval) {
        return interval.lastEndBy(asOf);
    }
}

package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Gates;
import io.barcast.backtest.NightlySignal;
import io.barcast.backtest.Rules;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ModelRef;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobKind;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Source;
import io.barcast.training.ModelVersion;
import io.barcast.training.ReferenceSeries;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Forecasts from each symbol's last bar of one day, and brings the model's live record up to that day. */
public final class ForecastTask implements Task<ForecastSpec> {
    private final Stores stores;

    public ForecastTask(Stores stores) {
        this.stores = stores;
    }

    @Override
    public ForecastSpec resolve(ForecastSpec spec, List<Source> files) {
        ModelVersion model = version(spec);
        List<StoredSeries> series = SymbolSelection.forModels(stores.bars(), List.of(model.card()), spec.symbols())
                .series();
        LocalDate asOf =
                requireNonNullElse(spec.asOf(), StoredSeries.usualSpan(series).to());
        Hyperparameters settings = model.card().settings();
        DateRange stored = StoredSeries.wholeSpan(series);
        InvalidInputException.require(
                !stored.to().isBefore(model.card().clock().lastEndBy(asOf)),
                "asOf",
                "the bars are stale: they end on " + stored.to() + ", before " + asOf);
        InvalidInputException.require(
                series.stream()
                        .anyMatch(one -> stores.bars().hasAtLeast(one, one.from(), asOf, settings.leastHistory())),
                "asOf",
                "too few bars: a forecast needs " + settings.leastHistory() + " by " + asOf + ", and they start on "
                        + stored.from());
        TradingRules strategy = Advisers.resolve(stores, strategy(spec, model), model);
        // A forecast from dates that a model has seen would flatter the record.
        boolean live = requireNonNullElse(
                        spec.live(), ModelRef.parse(spec.model()).version() == null)
                && Stream.concat(Stream.of(model), strategy.advisers().stream().map(stores.models()::find))
                        .noneMatch(one -> asOf.isBefore(VersionTimeline.unseen(one)));
        return new ForecastSpec(
                JobKind.FORECAST,
                model.ref().toString(),
                asOf,
                spec.symbols(),
                Json.convert(strategy, Rules.class),
                null,
                live);
    }

    @Override
    public Publication run(ForecastSpec spec, JobContext context) {
        ModelVersion model = stores.models().find(spec.model());
        LocalDate asOf = requireNonNull(spec.asOf());
        TradingRules strategy = strategy(spec, model);
        Gates gates = new ReferenceSeries(stores.bars()).gates(strategy, asOf, /* tonight= */ true);
        SymbolSelection selection = SymbolSelection.forModels(stores.bars(), List.of(model.card()), spec.symbols());
        var forecasts = new JobForecasts(stores, context, /* reuse= */ false);
        SortedMap<String, ForecastRun> runs = forecast(spec, selection, forecasts);
        if (runs.isEmpty()) {
            throw Skipped.all("asOf", "no symbol can be forecast", selection.skipped());
        }
        Advisers advisers = forecasts.ask(strategy, new DateRange(asOf, asOf), runs.keySet());
        Map<String, NightlySignal> signals = new TreeMap<>();
        runs.forEach((symbol, run) -> signals.put(
                symbol,
                NightlySignal.of(run.forecasts(), model.card(), strategy, gates, advisers.on(symbol), runs.size())));

        boolean live = Boolean.TRUE.equals(spec.live());
        var settlement = new Settlement(stores, model.ref().name(), asOf);
        if (live) {
            settlement.prepare(context.progress());
        }
        var result = new ForecastResult(
                model.ref().toString(),
                asOf,
                List.copyOf(signals.values()),
                selection.skipped(),
                settlement.outcomes(),
                selection.anyGenerated() || model.card().generated(),
                advisers.notes(runs.keySet()));
        return transaction -> {
            forecasts.publish(transaction);
            if (live) {
                settlement.publish(transaction);
                NightlyStore.add(transaction, context.job(), runs.values(), signals);
            }
            return result;
        };
    }

    /** By symbol. Those that cannot be forecast are added to the selection's skipped ones. */
    SortedMap<String, ForecastRun> forecast(ForecastSpec spec, SymbolSelection selection, JobForecasts forecasts) {
        LocalDate asOf = requireNonNull(spec.asOf());
        var request = new ForecastRun.Request(
                stores.models().find(spec.model()),
                new DateRange(asOf, asOf),
                ForecastRun.Request.LAST_BAR,
                /* adviser= */ false);
        SortedMap<String, ForecastRun> runs = new TreeMap<>();
        selection
                .skipped()
                .addAll(forecasts.make(
                        request,
                        selection.series(),
                        selection.series().size(),
                        (run, unused) -> runs.put(run.forecasts().symbol(), run)));
        return runs;
    }

    static TradingRules strategy(ForecastSpec spec, ModelVersion model) {
        return requireNonNullElse(spec.rules(), Rules.DEFAULTS).resolve(model.card());
    }

    /** A night lasts until the next open. Before a name's first promotion, its first version stands in. */
    private ModelVersion version(ForecastSpec spec) {
        ModelVersion present = stores.models().find(spec.model());
        if (!Boolean.TRUE.equals(spec.asPromoted())
                || spec.asOf() == null
                || ModelRef.parse(spec.model()).version() != null) {
            return present;
        }
        ExchangeCalendar calendar = present.card().clock().calendar();
        long nextOpen =
                calendar.session(calendar.onOrAfter(spec.asOf().plusDays(1))).open();
        return stores.models()
                .find(stores.promotions()
                        .promotedAt(spec.model(), Instant.ofEpochSecond(nextOpen))
                        .orElseGet(() ->
                                stores.promotions().history(spec.model()).get(0).model()));
    }
}

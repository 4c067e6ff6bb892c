package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Gates;
import io.barcast.backtest.NightlySignal;
import io.barcast.backtest.Rules;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.ReferenceSeries;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ModelRef;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.training.ModelInputs;
import io.barcast.training.ModelVersion;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Forecasts from each symbol's last bar of one day, and brings the model's live record up to that day. */
public final class ForecastTask implements Task<ForecastSpec, ForecastPlan, ForecastResult> {
    public static final JobType<ForecastSpec, ForecastPlan, ForecastResult> TYPE = new JobType<>(
            ForecastSpec.KIND,
            ForecastSpec.class,
            ForecastPlan.class,
            ForecastResult.class,
            (jdbi, environment) -> new ForecastTask(Stores.on(jdbi)));

    private final Stores stores;

    ForecastTask(Stores stores) {
        this.stores = stores;
    }

    @Override
    public ForecastPlan plan(ForecastSpec spec, List<Source> files) {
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
        TradingRules strategy = Advisers.resolve(
                stores, requireNonNullElse(spec.rules(), Rules.DEFAULTS).resolve(model.card()), model);
        // A forecast from dates that a model has seen would flatter the record.
        boolean live = requireNonNullElse(
                        spec.live(), ModelRef.parse(spec.model()).version() == null)
                && Stream.concat(Stream.of(model), strategy.advisers().stream().map(stores.models()::find))
                        .noneMatch(one -> asOf.isBefore(VersionTimeline.unseen(one)));
        return new ForecastPlan(ForecastSpec.KIND, model.ref().toString(), asOf, spec.symbols(), strategy, live);
    }

    @Override
    public List<ChildJob> split(long job, ForecastPlan plan, int shards) {
        return new ShardTask(stores).shardsOf(plan, shards);
    }

    @Override
    public Publication<ForecastResult> run(ForecastPlan plan, JobContext context) {
        ModelVersion model = stores.models().find(plan.model());
        LocalDate asOf = plan.asOf();
        TradingRules strategy = plan.rules();
        Gates gates =
                new ReferenceSeries(stores.bars(), model.card().calendar()).gates(strategy, asOf, /* tonight= */ true);
        SymbolSelection selection = SymbolSelection.forModels(stores.bars(), List.of(model.card()), plan.symbols());
        var forecasts = new JobForecasts(stores, context, /* reuse= */ false);
        SortedMap<String, ForecastRun> runs = forecast(plan, selection, forecasts);
        if (runs.isEmpty()) {
            throw Skipped.all("asOf", "no symbol can be forecast", selection.skipped());
        }
        Advisers advisers = forecasts.ask(strategy, plan.day(), runs.keySet());
        Map<String, NightlySignal> signals = new TreeMap<>();
        runs.forEach((symbol, run) -> signals.put(
                symbol,
                NightlySignal.of(run.forecasts(), model.card(), strategy, gates, advisers.on(symbol), runs.size())));

        boolean live = plan.live();
        var settlement = new Settlement(stores, model.ref().name(), asOf);
        if (live) {
            settlement.prepare(context.progress());
        }
        List<StoredSeries> read = new ArrayList<>(selection.series());
        read.addAll(new ReferenceSeries(stores.bars()).ofGates(strategy));
        List<String> notes = new ArrayList<>(advisers.notes(runs.keySet()));
        notes.addAll(ModelInputs.healthNotes(stores.bars(), model.card(), read, plan.day()));
        var result = new ForecastResult(
                model.ref().toString(),
                asOf,
                List.copyOf(signals.values()),
                selection.skipped(),
                settlement.outcomes(),
                selection.anyGenerated() || model.card().generated(),
                notes);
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
    SortedMap<String, ForecastRun> forecast(ForecastPlan plan, SymbolSelection selection, JobForecasts forecasts) {
        var request = new ForecastRun.Request(
                stores.models().find(plan.model()), plan.day(), ForecastRun.Request.LAST_BAR, /* adviser= */ false);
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

package io.barcast.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Backtest;
import io.barcast.backtest.BacktestReport;
import io.barcast.backtest.Conclusion;
import io.barcast.backtest.Fills;
import io.barcast.backtest.Rules;
import io.barcast.backtest.Strategy;
import io.barcast.backtest.SymbolTrades;
import io.barcast.barfile.SignalFile;
import io.barcast.job.BacktestSpec;
import io.barcast.job.JobKind;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.store.BacktestStore;
import io.barcast.store.ModelVersion;
import io.barcast.store.StoredSeries;
import io.barcast.store.Stores;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Source;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Trades a model's forecasts or a file of signals, one symbol at a time. */
final class BacktestTask implements Task<BacktestSpec> {
    private static final int PROGRESS_PER_SYMBOL = 1000;

    private final Stores stores;

    BacktestTask(Stores stores) {
        this.stores = stores;
    }

    @Override
    public BacktestSpec resolve(BacktestSpec spec, List<Source> files) {
        String model = spec.model();
        if (model != null) {
            InvalidInputException.require(
                    files.isEmpty(), "model", "cannot be given with signals; give interval instead");
            return resolveModel(spec, stores.models().find(model));
        }
        InvalidInputException.require(
                files.size() == 1, "signals", "without a model, a backtest needs one file of signals (--signals)");
        return resolveSignals(spec, files.get(0), requireNonNull(spec.interval()));
    }

    private BacktestSpec resolveModel(BacktestSpec spec, ModelVersion model) {
        List<StoredSeries> series =
                Selection.forModel(stores.bars(), model.card(), spec.symbols()).series();
        LocalDate lastSeen = model.card().splits().validation().to();
        DateRange range = storedPart(requireNonNullElse(spec.from(), lastSeen.plusDays(1)), spec.to(), series);
        boolean inSample = !range.from().isAfter(lastSeen);
        InvalidInputException.require(
                !inSample || Boolean.TRUE.equals(spec.inSample()),
                "from",
                model.ref() + " was trained and validated on bars up to " + lastSeen
                        + "; start after that, or set \"inSample\": true to get figures without a verdict");
        return resolved(spec, model.ref().toString(), range, rules(spec).resolve(model.card()), inSample);
    }

    private BacktestSpec resolveSignals(BacktestSpec spec, Source file, Interval interval) {
        SortedMap<String, NavigableMap<Long, Double>> signals = SignalFile.read(file, interval);
        Strategy strategy = rules(spec).resolve(interval);
        List<StoredSeries> series = signalled(spec, signals).series();
        List<LocalDate> dates = new ArrayList<>();
        for (StoredSeries one : series) {
            NavigableMap<Long, Double> moves = signals.get(one.symbol());
            if (moves != null) {
                dates.add(interval.dateOf(moves.firstKey()));
                dates.add(interval.dateOf(moves.lastKey()));
                dates.add(stores.bars().dateAfter(one, moves.lastKey(), strategy.maxHold()));
            }
        }
        InvalidInputException.require(!dates.isEmpty(), "symbols", "the file has no signal for any of them");
        LocalDate from = requireNonNullElse(spec.from(), Collections.min(dates));
        LocalDate to = requireNonNullElse(spec.to(), Collections.max(dates));
        DateRange stored = storedPart(from, to, series);
        // Signals beyond the stored bars stay in the range, so that the worker refuses them by name.
        List<LocalDate> ends = Stream.concat(
                        Stream.of(stored.from(), stored.to()),
                        dates.stream().filter(date -> !date.isBefore(from) && !date.isAfter(to)))
                .toList();
        var range = new DateRange(Collections.min(ends), Collections.max(ends));
        return resolved(spec, null, range, strategy, Boolean.TRUE.equals(spec.inSample()));
    }

    private static BacktestSpec resolved(
            BacktestSpec spec, @Nullable String model, DateRange range, Strategy strategy, boolean inSample) {
        return new BacktestSpec(
                JobKind.BACKTEST,
                model,
                spec.interval(),
                range.from(),
                range.to(),
                spec.symbols(),
                Json.convert(strategy, Rules.class),
                inSample,
                requireNonNullElse(spec.seed(), 1L));
    }

    /** The part of the asked dates that has bars. */
    private DateRange storedPart(LocalDate from, @Nullable LocalDate to, List<StoredSeries> series) {
        DateRange stored = StoredSeries.wholeSpan(series);
        LocalDate first = from.isBefore(stored.from()) ? stored.from() : from;
        LocalDate last = to == null || to.isAfter(stored.to()) ? stored.to() : to;
        InvalidInputException.require(
                series.stream().anyMatch(one -> stores.bars().hasAtLeast(one, first, last, 1)),
                "from",
                "too few bars: there are none from " + from + (to == null ? " on" : " to " + to)
                        + "; the stored ones run from " + stored);
        return new DateRange(first, last);
    }

    @Override
    public Publication run(BacktestSpec spec, JobContext context) {
        DateRange range = range(spec);
        Strategy strategy = strategy(spec);
        String name = spec.model();
        if (name == null) {
            var signals = SignalFile.read(context.files().get(0), requireNonNull(spec.interval()));
            Selection selection = signalled(spec, signals);
            var source = new FileSignals(stores.bars(), signals, selection, range, strategy);
            return trade(spec, range, strategy, source, selection, selection.anyGenerated(), context);
        }
        ModelVersion model = stores.models().find(name);
        Selection selection = Selection.forModel(stores.bars(), model.card(), spec.symbols());
        try (SignalSource source = context.shards().isEmpty()
                ? new ModelSignals(stores, model, selection, range, strategy, context)
                : new ShardedSignals(stores, model, selection, range, strategy, context)) {
            boolean generated = selection.anyGenerated() || model.card().generated();
            return trade(spec, range, strategy, source, selection, generated, context);
        }
    }

    private static Publication trade(
            BacktestSpec spec,
            DateRange range,
            Strategy strategy,
            SignalSource source,
            Selection selection,
            boolean generated,
            JobContext context) {
        List<StoredSeries> all = selection.series();
        Interval interval = all.get(0).interval();
        var backtest = new Backtest(strategy, interval, range, source.lookBack(), requireNonNull(spec.seed()));
        List<SymbolTrades> trades = new ArrayList<>();
        List<BacktestResult.SymbolRow> symbols = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {

            source.read(all.get(i), progress(context, i, all.size())).ifPresent(tape -> {
                List<SymbolTrades> byRatio = backtest.add(tape.bars(), tape.signals());
                trades.addAll(byRatio);
                symbols.add(BacktestResult.SymbolRow.of(tape.bars(), byRatio));
            });
        }
        if (symbols.isEmpty()) {
            throw Skipped.all("from", "too few bars", selection.skipped());
        }
        boolean inSample = Boolean.TRUE.equals(spec.inSample());
        BacktestReport report = backtest.report(inSample);
        var result = new BacktestResult(
                Conclusion.of(report),
                spec.model(),
                interval,
                range,
                source.scores(),
                report.sweep(),
                report.signals(),
                report.capital(),
                report.weeks(),
                report.blocks(),
                report.buyAndHold(),
                symbols,
                selection.skipped(),
                inSample,
                generated,
                notes(strategy, generated));
        context.progress().log(result.conclusion());
        return transaction -> {
            source.publish(transaction);
            BacktestStore.add(transaction, context.job(), backtest.equity(), trades, strategy.roundTripCost());
            return result;
        };
    }

    static DateRange range(BacktestSpec resolved) {
        return new DateRange(requireNonNull(resolved.from()), requireNonNull(resolved.to()));
    }

    static Strategy strategy(BacktestSpec resolved) {
        return Json.convert(rules(resolved), Strategy.class);
    }

    /** Reports that a symbol has begun, and returns what hears the share of it that is done. */
    static DoubleConsumer progress(JobContext context, int symbol, int symbols) {
        DoubleConsumer progress = share -> context.progress()
                .report(
                        "backtesting",
                        (long) ((symbol + share) * PROGRESS_PER_SYMBOL),
                        (long) symbols * PROGRESS_PER_SYMBOL);
        progress.accept(0);
        return progress;
    }

    private static List<String> notes(Strategy strategy, boolean generated) {
        List<String> notes = new ArrayList<>();
        notes.add(
                generated
                        ? "These figures rest on generated bars, and say nothing about real markets."
                        : "Symbols picked with hindsight flatter these returns, and buy-and-hold too.");
        if (strategy.fills() != Fills.STOP_FIRST) {
            notes.add(
                    "This fill rule pays even random signals; compare the result with the control and with stop-first.");
        }
        return notes;
    }

    private Selection signalled(BacktestSpec spec, Map<String, ?> signals) {
        return Selection.exactly(
                stores.bars(), requireNonNull(spec.interval()), requireNonNullElse(spec.symbols(), signals.keySet()));
    }

    private static Rules rules(BacktestSpec spec) {
        return requireNonNullElse(spec.rules(), Rules.DEFAULTS);
    }
}

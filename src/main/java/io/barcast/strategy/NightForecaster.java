package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.Gates;
import io.barcast.backtest.NightlySignal;
import io.barcast.backtest.Prediction;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.ReferenceSeries;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.training.ModelInputs;
import io.barcast.training.ModelVersion;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a night's forecasts, and passes them through the threshold and the gates. */
record NightForecaster(Stores stores, ForecastPlan plan, JobForecasts forecasts) {
    /**
     * A strategy also forecasts from the bars since its book's last night, so that the book has no hole.
     *
     * @param book null without a strategy
     * @param wanted the symbols to forecast
     */
    Night forecast(@Nullable StoredBook book, Predicate<String> wanted) {
        ModelVersion planned = stores.models().find(plan.model());
        BarClock clock = planned.card().clock();
        DueBar due = plan.due(clock);
        TradingRules rules = plan.rules();
        long first = book == null ? due.stamp() : firstUndecided(book, due);
        var range = new DateRange(clock.dateOf(first), due.date());
        List<VersionTimeline.Served> terms = book == null
                ? List.of(new VersionTimeline.Served(planned, range, rules.threshold()))
                : new VersionTimeline(stores).served(book.strategy(), range);
        SymbolSelection all = selection(stores, plan);
        List<StoredSeries> series =
                all.series().stream().filter(one -> wanted.test(one.symbol())).toList();
        Map<ForecastRun, TradingRules> made = new LinkedHashMap<>();
        Map<String, Skipped> skipped = new TreeMap<>();
        SortedMap<String, ForecastRun> runs = new TreeMap<>();
        for (VersionTimeline.Served term : terms) {
            var request = new ForecastRun.Request(
                    term.model(),
                    term.range(),
                    book == null ? 1 : rules.signalStride(),
                    /* adviser= */ false,
                    new ForecastRun.Stamps(first - 1, due.stamp()));
            forecasts
                    .make(request, series, all.series().size(), (run, bars) -> {
                        made.put(run, rules.withThreshold(term.threshold()));
                        if (Arrays.binarySearch(run.forecasts().time(), due.stamp()) >= 0) {
                            runs.put(bars.symbol(), run);
                        } else {
                            skipped.put(bars.symbol(), new Skipped(bars.symbol(), BatchForecaster.staleness(bars)));
                        }
                    })
                    .forEach(one -> skipped.put(one.symbol(), one));
        }
        skipped.keySet().removeAll(runs.keySet());
        Set<String> forecast = made.keySet().stream()
                .map(run -> run.forecasts().symbol())
                .collect(Collectors.toCollection(TreeSet::new));
        Advisers advisers = forecasts.ask(rules, range, forecast);
        Gates gates =
                new ReferenceSeries(stores.bars(), clock.calendar()).gates(rules, due.date(), /* tonight= */ false);
        SortedMap<String, NightlySignal> signals = new TreeMap<>();
        runs.forEach((symbol, run) -> signals.put(
                symbol,
                NightlySignal.of(
                        run.forecasts(),
                        run.request().model().card(),
                        requireNonNull(made.get(run)),
                        gates,
                        advisers.on(symbol),
                        all.series().size())));
        List<Decision> decisions = new ArrayList<>();
        made.forEach((run, own) -> decisions.addAll(decide(run, own, gates, advisers)));
        ModelVersion model = terms.get(terms.size() - 1).model();
        List<StoredSeries> read = new ArrayList<>(series);
        read.addAll(new ReferenceSeries(stores.bars()).ofGates(rules));
        List<String> notes = new ArrayList<>(forecast.isEmpty() ? List.of() : advisers.notes(forecast));
        notes.addAll(ModelInputs.healthNotes(stores.bars(), model.card(), read, new DateRange(due.date(), due.date())));
        return new Night(
                model,
                due,
                runs,
                signals,
                decisions,
                Stream.concat(all.skipped().stream(), skipped.values().stream()).toList(),
                all.anyGenerated() || model.card().generated(),
                notes);
    }

    static SymbolSelection selection(Stores stores, ForecastPlan plan) {
        return SymbolSelection.forModels(
                stores.bars(), List.of(stores.models().find(plan.model()).card()), plan.symbols());
    }

    /** An empty book starts with the earliest of the nights that are under way, whichever of them ends first. */
    private long firstUndecided(StoredBook book, DueBar due) {
        StoredBook.Standing standing = book.standing();
        LongStream candidates = standing == null
                ? stores.books().unfinishedNights(book).stream()
                        .mapToLong(other -> other.due(due.clock()).stamp())
                : LongStream.of(new DueBar(due.clock(), standing.last()).stampAfter(1));
        return candidates.reduce(due.stamp(), Math::min);
    }

    private static List<Decision> decide(ForecastRun run, TradingRules rules, Gates gates, Advisers advisers) {
        ModelVersion model = run.request().model();
        BarClock clock = model.card().clock();
        String symbol = run.forecasts().symbol();
        Instant now = Instant.now();
        return Prediction.of(run.forecasts(), model.card().settings(), rules).stream()
                .map(prediction -> new Decision(
                        symbol,
                        gates.judge(prediction, clock, advisers.on(symbol)),
                        model.id(),
                        run.madeBy(),
                        run.data(),
                        new DueBar(clock, prediction.time()).isLateAt(now)))
                .toList();
    }
}

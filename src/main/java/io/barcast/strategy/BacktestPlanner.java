package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Rules;
import io.barcast.backtest.TradingRules;
import io.barcast.barfile.SignalFile;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in a backtest's dates, rules and versions, and refuses one that would test on what a model has seen. */
record BacktestPlanner(Stores stores) {
    BacktestPlan plan(BacktestSpec spec, List<Source> files) {
        if (spec.strategy() != null) {
            StoredBook book = stores.books().find(spec.strategy());
            StrategySpec strategy = book.strategy();
            Rules rules = strategy.rulesOn(
                    stores.models().find(strategy.model()).card().clock());
            return plan(
                            spec.writtenOut(
                                    strategy.model(),
                                    new StrategyTerms(stores).of(book).symbols(),
                                    rules),
                            files)
                    .of(strategy);
        }
        if (spec.model() != null) {
            InvalidInputException.require(
                    files.isEmpty(), "model", "cannot be given with signals; give interval instead");
            return forModel(spec, spec.model());
        }
        if (files.size() != 1 || spec.interval() == null) {
            throw new InvalidInputException(
                    "signals", "without a model, a backtest needs one file of signals (--signals)");
        }
        return forSignals(spec, files.get(0), spec.interval());
    }

    private BacktestPlan forModel(BacktestSpec spec, String model) {
        List<VersionTimeline.Start> all = new VersionTimeline(stores).starts(spec, model);
        ModelVersion newest = all.get(all.size() - 1).model();
        List<StoredSeries> series = SymbolSelection.forModels(
                        stores.bars(),
                        all.stream().map(start -> start.model().card()).toList(),
                        spec.symbols())
                .series();
        List<ModelVersion> advisers =
                advisers(Advisers.resolve(stores, rules(spec).resolve(newest.card()), newest));
        LocalDate earliest = Collections.max(
                Stream.concat(Stream.of(all.get(0).from()), advisers.stream().map(VersionTimeline::unseen))
                        .toList());
        LocalDate from = spec.from() == null
                        || (VersionTimeline.followsPromotions(spec, model)
                                && spec.from().isBefore(earliest))
                ? earliest
                : spec.from();
        DateRange range = storedPart(from, spec.to(), series);

        List<VersionTimeline.Start> starts = VersionTimeline.during(all, range);
        boolean inSample = advisers.stream()
                                .filter(adviser -> isInSample(spec, adviser, range.from()))
                                .count()
                        + starts.stream()
                                .filter(start -> isInSample(spec, start.model(), start.from()))
                                .count()
                > 0;
        ModelVersion last = starts.get(starts.size() - 1).model();
        TradingRules strategy = Advisers.resolve(stores, rules(spec).resolve(last.card()), last);
        List<BacktestSpec.Term> terms = starts.stream()
                .map(start -> new BacktestSpec.Term(
                        start.model().ref().toString(),
                        start.from(),
                        requireNonNullElse(
                                start.threshold(),
                                rules(spec).resolve(start.model().card()).threshold())))
                .toList();
        InvalidInputException.require(
                terms.stream().noneMatch(term -> strategy.members().contains(term.model())),
                "rules.ensemble.members",
                "must not include a version of the lead that forecasts in this range");
        return resolved(
                spec,
                last.ref().toString(),
                terms.size() == 1 ? null : terms,
                range,
                strategy.withThreshold(
                        requireNonNull(terms.get(terms.size() - 1).threshold())),
                inSample);
    }

    private BacktestPlan forSignals(BacktestSpec spec, Source file, Interval interval) {
        SortedMap<String, NavigableMap<Long, Double>> signals =
                SignalFile.read(file, interval, stores.bars().calendars().forReading(null));
        TradingRules strategy = Advisers.resolve(stores, rules(spec).resolve(interval), null);
        List<StoredSeries> series = SymbolSelection.exactly(
                        stores.bars(), interval, requireNonNullElse(spec.symbols(), signals.keySet()))
                .series();
        List<LocalDate> dates = new ArrayList<>();
        for (StoredSeries one : series) {
            NavigableMap<Long, Double> moves = signals.get(one.symbol());
            if (moves != null) {
                dates.add(one.clock().dateOf(moves.firstKey()));
                dates.add(one.clock().dateOf(moves.lastKey()));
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
        advisers(strategy).forEach(adviser -> isInSample(spec, adviser, range.from()));
        return resolved(spec, null, null, range, strategy, Boolean.TRUE.equals(spec.inSample()));
    }

    /** Whether a version has seen dates from this one on, which the spec must then allow. */
    private static boolean isInSample(BacktestSpec spec, ModelVersion model, LocalDate from) {
        boolean inSample = from.isBefore(VersionTimeline.unseen(model));
        InvalidInputException.require(
                !inSample || Boolean.TRUE.equals(spec.inSample()),
                "from",
                model.ref() + " was trained and validated on bars up to "
                        + model.card().seenUntil()
                        + "; start after that, or set \"inSample\": true to get figures without a verdict");
        return inSample;
    }

    private List<ModelVersion> advisers(TradingRules strategy) {
        return strategy.advisers().stream().map(stores.models()::find).toList();
    }

    private static BacktestPlan resolved(
            BacktestSpec spec,
            @Nullable String model,
            @Nullable List<BacktestSpec.Term> terms,
            DateRange range,
            TradingRules strategy,
            boolean inSample) {
        return new BacktestPlan(
                BacktestSpec.KIND,
                model,
                spec.interval(),
                range.from(),
                range.to(),
                spec.symbols(),
                strategy,
                terms,
                spec.reuse(),
                inSample,
                requireNonNullElse(spec.seed(), 1L),
                null,
                null);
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

    private static Rules rules(BacktestSpec spec) {
        return requireNonNullElse(spec.rules(), Rules.DEFAULTS);
    }
}

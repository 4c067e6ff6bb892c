package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.backtest.Rules;
import io.barcast.backtest.TradingRules;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.ModelRef;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.support.InvalidInputException;
import io.barcast.training.ModelVersion;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a night's bar, version and rules, and holds the night back until its bars have arrived. */
record ForecastPlanner(Stores stores) {
    ForecastPlan plan(ForecastSpec spec) {
        return spec.strategy() != null
                ? forStrategy(spec, stores.books().find(spec.strategy()))
                : forModel(spec, requireNonNull(spec.model()));
    }

    private ForecastPlan forModel(ForecastSpec spec, String name) {
        boolean pinned = ModelRef.parse(name).version() != null;
        ModelVersion model = stores.models().find(name);
        if (Boolean.TRUE.equals(spec.asPromoted()) && spec.asOf() != null && !pinned) {
            model = promotedOnTheNight(name, due(spec, model, series(model, spec.symbols()), 1));
        }
        List<StoredSeries> series = series(model, spec.symbols());
        DueBar due = due(spec, model, series, 1);
        TradingRules rules = Advisers.resolve(
                stores, requireNonNullElse(spec.rules(), Rules.DEFAULTS).resolve(model.card()), model);
        requireBars(spec, model, series, due, rules);
        boolean live = requireNonNullElse(spec.live(), !pinned && spec.rules() == null && spec.symbols() == null)
                && firstToHaveSeen(due, model, rules).isEmpty();
        return new ForecastPlan(
                ForecastSpec.KIND,
                model.ref().toString(),
                due.date(),
                due.endsSession() ? null : due.closes(),
                spec.symbols(),
                rules,
                live,
                live && spec.live() != null,
                null,
                null);
    }

    private ForecastPlan forStrategy(ForecastSpec spec, StoredBook book) {
        StrategySpec strategy = book.strategy();
        ModelVersion present = stores.models().find(strategy.model());
        StoredBook.Terms terms = new StrategyTerms(stores).of(book);
        DueBar due = due(
                spec, present, series(present, terms.symbols()), terms.rules().signalStride());
        requireWithin(book, due);
        ModelVersion model =
                new VersionTimeline(stores).served(strategy, due.dates()).get(0).model();
        InvalidInputException.require(
                model.card().settings().interval() == terms.interval()
                        && due.clock().interval() == terms.interval(),
                "strategy",
                "its book is of " + terms.interval().label() + " bars, and " + strategy.model()
                        + " has changed its bars; name a version, or make a new strategy");
        TradingRules rules = Advisers.resolve(stores, strategy.tradingRules(model.card()), model);
        requireBars(spec, model, series(model, terms.symbols()), due, rules);
        firstToHaveSeen(due, model, rules).ifPresent(seen -> {
            throw new InvalidInputException(
                    "asOf",
                    seen.ref() + " was trained and validated on bars up to "
                            + seen.card().seenUntil() + "; a book holds only later nights");
        });
        boolean live = ModelRef.parse(strategy.model()).version() == null;
        return new ForecastPlan(
                ForecastSpec.KIND,
                model.ref().toString(),
                due.date(),
                due.endsSession() ? null : due.closes(),
                terms.symbols(),
                rules,
                live,
                live,
                strategy.name(),
                book.id());
    }

    static void requireWithin(StoredBook book, DueBar due) {
        StoredBook.Standing standing = book.standing();
        if (standing != null && due.stamp() < standing.first()) {
            throw new InvalidInputException(
                    "asOf",
                    "the book of " + book.strategy().name() + " begins later, at "
                            + due.clock().interval().format(standing.first())
                            + "; run nights in order, or backtest the strategy");
        }
    }

    private List<StoredSeries> series(ModelVersion model, @Nullable List<String> symbols) {
        return SymbolSelection.forModels(stores.bars(), List.of(model.card()), symbols)
                .series();
    }

    private DueBar due(ForecastSpec spec, ModelVersion model, List<StoredSeries> series, int stride) {
        BarClock clock = model.card().clock();
        AsOf asOf = requireNonNullElse(spec.asOf(), new AsOf(null, Instant.now()));
        if (asOf.moment() != null) {
            return DueBar.by(clock, asOf.moment().getEpochSecond(), stride);
        }
        if (asOf.date() != null) {
            return DueBar.by(clock, asOf.date());
        }
        StoredSeries median = series.stream()
                .sorted(Comparator.comparing(StoredSeries::to))
                .toList()
                .get(series.size() / 2);
        Bars last = stores.bars()
                .loadUnadjusted(median, DueBar.by(clock, median.to()).dates());
        return last.size() == 0
                ? DueBar.by(clock, median.to())
                : DueBar.by(clock, clock.closes(last.time()[last.size() - 1]), stride);
    }

    private void requireBars(
            ForecastSpec spec, ModelVersion model, List<StoredSeries> series, DueBar due, TradingRules rules) {
        int needed = model.card().settings().leastHistory();
        InvalidInputException.require(
                series.stream().anyMatch(one -> stores.bars().hasAtLeast(one, one.from(), due.date(), needed)),
                "asOf",
                "too few bars: a forecast needs " + needed + " by " + due.date() + ", and they start on "
                        + StoredSeries.wholeSpan(series).from());
        new Arrival(stores.bars(), spec, model.card()).require(due, series, rules);
    }

    /** A forecast from dates that a model has seen would flatter a record or a book. */
    private Optional<ModelVersion> firstToHaveSeen(DueBar due, ModelVersion model, TradingRules rules) {
        return Stream.concat(Stream.of(model), rules.advisers().stream().map(stores.models()::find))
                .filter(one -> due.date().isBefore(VersionTimeline.unseen(one)))
                .findFirst();
    }

    /** A night lasts until the next bar opens. Before a name's first promotion, its first version stands in. */
    private ModelVersion promotedOnTheNight(String name, DueBar due) {
        Instant nextOpen = Instant.ofEpochSecond(due.clock().opens(due.stampAfter(1)));
        return stores.models()
                .find(stores.promotions()
                        .promotedAt(name, nextOpen)
                        .orElseGet(
                                () -> stores.promotions().history(name).get(0).model()));
    }
}

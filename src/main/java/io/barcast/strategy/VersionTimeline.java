package io.barcast.strategy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.bars.BarStore;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ModelRef;
import io.barcast.market.BarClock;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.training.ModelVersion;
import io.barcast.training.Promotion;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which version of a model forecasts on which of a backtest's dates. */
record VersionTimeline(Stores stores) {
    /** A version, the dates that it forecasts, and the size of move that makes its signals. */
    record Served(ModelVersion model, DateRange range, double threshold) {}

    /** A version, and the first date on which it could forecast. */
    record Start(
            ModelVersion model, LocalDate from, @Nullable Double threshold) {}

    /** For a spec as it was submitted, in the order of their dates. */
    List<Start> starts(BacktestSpec spec, String model) {
        if (spec.versions() != null) {
            List<Start> listed = spec.versions().stream()
                    .map(term -> new Start(stores.models().find(term.model()), term.from(), term.threshold()))
                    .toList();
            InvalidInputException.require(
                    alike(listed).size() == listed.size(),
                    "versions",
                    "must all forecast the same steps and quantiles of the same bars");
            return listed;
        }

        ModelVersion named = stores.models().find(model);
        if (!followsPromotions(spec, model)) {
            return List.of(new Start(named, unseen(named), null));
        }
        return alike(promoted(model, spec.to()));
    }

    /** The versions that a strategy's nights in these dates use, which are those that its backtest does. */
    List<Served> served(StrategySpec strategy, DateRange range) {
        String model = strategy.model();
        List<Start> starts = during(
                ModelRef.parse(model).version() == null
                        ? promoted(model, range.to())
                        : List.of(new Start(stores.models().find(model), range.from(), null)),
                range);
        return served(
                starts.stream()
                        .map(start -> new Start(
                                start.model(),
                                start.from(),
                                strategy.tradingRules(start.model().card()).threshold()))
                        .toList(),
                range);
    }

    /** Each version takes over with the first day, or week, that opens after its promotion and that it has not seen. */
    private List<Start> promoted(String name, @Nullable LocalDate to) {
        List<Start> starts = new ArrayList<>();
        for (Promotion promotion : stores.promotions().history(name)) {
            ModelVersion version = stores.models().find(promotion.model());
            // Before the first promotion there was no choice to be made, so the first version stands in.
            LocalDate from = starts.isEmpty() ? unseen(version) : firstOpenAfter(version, promotion.at());
            if (starts.isEmpty() || to == null || !from.isAfter(to)) {
                starts.removeIf(earlier -> !earlier.from().isBefore(from));
                starts.add(new Start(version, from, null));
            }
        }
        return starts;
    }

    static boolean followsPromotions(BacktestSpec spec, String model) {
        return Boolean.TRUE.equals(spec.asPromoted())
                && spec.versions() == null
                && ModelRef.parse(model).version() == null;
    }

    /** Those that forecast in the range. The first starts with it. */
    static List<Start> during(List<Start> starts, DateRange range) {
        Start first = starts.stream()
                .filter(start -> !start.from().isAfter(range.from()))
                .reduce((earlier, later) -> later)
                .orElse(starts.get(0));
        return Stream.concat(
                        Stream.of(new Start(first.model(), range.from(), first.threshold())),
                        starts.stream()
                                .filter(start -> start.from().isAfter(first.from())
                                        && !start.from().isAfter(range.to())))
                .toList();
    }

    List<Served> served(BacktestPlan plan) {
        return served(
                plan.terms().stream()
                        .map(term -> new Start(
                                stores.models().find(term.model()),
                                term.from(),
                                requireNonNullElse(
                                        term.threshold(), plan.rules().threshold())))
                        .toList(),
                plan.range());
    }

    private static List<Served> served(List<Start> starts, DateRange range) {
        return IntStream.range(0, starts.size())
                .mapToObj(i -> new Served(
                        starts.get(i).model(),
                        new DateRange(
                                starts.get(i).from(),
                                i + 1 < starts.size() ? starts.get(i + 1).from().minusDays(1) : range.to()),
                        requireNonNull(starts.get(i).threshold())))
                .toList();
    }

    static SymbolSelection selection(BarStore bars, List<Served> terms, @Nullable List<String> listed) {
        return SymbolSelection.forModels(
                bars, terms.stream().map(term -> term.model().card()).toList(), listed);
    }

    static LocalDate unseen(ModelVersion version) {
        return version.card().seenUntil().plusDays(1);
    }

    private static LocalDate firstOpenAfter(ModelVersion version, Instant moment) {
        BarClock own = version.card().clock();
        BarClock clock = own.interval().isIntraday() ? own.calendar().clock(Interval.DAY) : own;
        return clock.dateOf(clock.firstFrom(
                Math.max(moment.getEpochSecond() + 1, clock.calendar().startOf(unseen(version)))));
    }

    /** The last ones, as far back as they forecast the same thing. */
    private static List<Start> alike(List<Start> starts) {
        Hyperparameters last = starts.get(starts.size() - 1).model().card().settings();
        Predicate<Hyperparameters> same =
                other -> other.forecastsLike(last) && other.targets().equals(last.targets());
        int first = starts.size() - 1;
        while (first > 0 && same.test(starts.get(first - 1).model().card().settings())) {
            first--;
        }
        return starts.subList(first, starts.size());
    }
}

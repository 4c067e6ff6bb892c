package io.barcast.strategy;

import static java.util.Objects.requireNonNullElse;

import io.barcast.bars.BarStore;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.ModelRef;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.support.InvalidInputException;
import io.barcast.training.ModelVersion;
import io.barcast.training.Promotion;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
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
        List<Start> starts = new ArrayList<>();
        for (Promotion promotion : stores.promotions().history(model)) {
            ModelVersion version = stores.models().find(promotion.model());
            // Before the first promotion there was no choice to be made, so the first version stands in.
            LocalDate from = starts.isEmpty()
                    ? unseen(version)
                    : Collections.max(List.of(
                            unseen(version),
                            firstOpenAfter(version.card().clock().calendar(), promotion.at())));
            if (starts.isEmpty() || spec.to() == null || !from.isAfter(spec.to())) {
                starts.removeIf(earlier -> !earlier.from().isBefore(from));
                starts.add(new Start(version, from, null));
            }
        }
        return alike(starts);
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
        DateRange range = plan.range();
        List<BacktestSpec.Term> terms = plan.terms();
        return IntStream.range(0, terms.size())
                .mapToObj(i -> new Served(
                        stores.models().find(terms.get(i).model()),
                        new DateRange(
                                terms.get(i).from(),
                                i + 1 < terms.size() ? terms.get(i + 1).from().minusDays(1) : range.to()),
                        requireNonNullElse(
                                terms.get(i).threshold(), plan.rules().threshold())))
                .toList();
    }

    static SymbolSelection selection(BarStore bars, List<Served> terms, @Nullable List<String> listed) {
        return SymbolSelection.forModels(
                bars, terms.stream().map(term -> term.model().card()).toList(), listed);
    }

    static LocalDate unseen(ModelVersion version) {
        return version.card().seenUntil().plusDays(1);
    }

    private static LocalDate firstOpenAfter(ExchangeCalendar calendar, Instant moment) {
        LocalDate day = calendar.dateOf(moment.getEpochSecond());
        return calendar.session(day).open() > moment.getEpochSecond() ? day : day.plusDays(1);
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

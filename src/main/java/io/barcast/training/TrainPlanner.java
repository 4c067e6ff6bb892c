package io.barcast.training;

import static java.util.Objects.requireNonNullElse;

import io.barcast.bars.BarStore;
import io.barcast.bars.ReferenceSeries;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.bars.UniverseStore;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Splits;
import io.barcast.forecast.model.ModelCard;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jdbi.v3.core.Jdbi;

/** Fills in a training job's symbols and ranges, and refuses one that could not work or would leak. */
public final class TrainPlanner {
    private final BarStore bars;
    private final UniverseStore universes;
    private final ModelStore models;

    public TrainPlanner(Jdbi jdbi) {
        bars = new BarStore(jdbi);
        universes = new UniverseStore(jdbi);
        models = new ModelStore(jdbi);
    }

    public TrainPlan plan(TrainSpec spec) {
        Hyperparameters settings = spec.settings();
        SymbolSelection selection = selection(spec);
        models.requireCalendar(name(spec), selection.calendar());
        List<String> heldOut = requireNonNullElse(spec.holdOut(), List.of());
        List<String> strangers = heldOut.stream()
                .filter(Predicate.not(Set.copyOf(selection.allSymbols())::contains))
                .toList();
        InvalidInputException.require(
                strangers.isEmpty(), "holdOut", Text.some(strangers) + " is not among the model's symbols");
        List<StoredSeries> trained = selection.series().stream()
                .filter(series -> !heldOut.contains(series.symbol()))
                .toList();
        InvalidInputException.require(!trained.isEmpty(), "holdOut", "leaves no symbol to train on");
        Splits splits = Splits.resolve(spec.train(), spec.validation(), StoredSeries.usualSpan(selection.series()));
        requireEnoughBars(trained, splits, settings);
        settings.covariates()
                .forEach(symbol -> new ReferenceSeries(bars).find("overrides.covariates", symbol, settings.interval()));
        DateRange comparison = spec.comparison();
        InvalidInputException.require(
                comparison == null
                        || comparison.from().isAfter(splits.validation().to()),
                "comparison.from",
                "must be after the validation range, which ends on "
                        + splits.validation().to());
        Recipe recipe = requireNonNullElse(spec.recipe(), Recipe.ROBUST);
        return new TrainPlan(
                TrainSpec.KIND,
                name(spec),
                spec.preset(),
                recipe,
                selection.allSymbols(),
                spec.holdOut(),
                spec.liquidity(),
                splits.train(),
                splits.validation(),
                spec.warmStart() == null ? null : warmStart(spec.warmStart(), settings, recipe, splits),
                requireNonNullElse(spec.promote(), TrainSpec.Promote.IF_NO_WORSE),
                comparison,
                requireNonNullElse(spec.seed(), 1L),
                spec.overrides());
    }

    public SymbolSelection selection(TrainSpec spec) {
        Interval interval = spec.settings().interval();
        if (spec.symbols() != null) {
            return SymbolSelection.exactly(bars, interval, spec.symbols());
        }
        return spec.universe() != null
                ? SymbolSelection.available(
                        bars, interval, universes.require(spec.universe()).symbols())
                : SymbolSelection.everything(
                        bars, interval, models.calendarOf(name(spec)).orElse(null));
    }

    private static String name(TrainSpec spec) {
        return requireNonNullElse(spec.model(), spec.preset().label());
    }

    /** Why one model's weights cannot start another, if they cannot. */
    public static Optional<String> misfit(
            Hyperparameters from, Recipe fromRecipe, Hyperparameters to, Recipe toRecipe) {
        if (fromRecipe != toRecipe) {
            return Optional.of("was trained by the " + fromRecipe.label() + " recipe");
        }
        return Recipe.kindOf(toRecipe).whyNoWarmStart(from, to);
    }

    private String warmStart(String name, Hyperparameters settings, Recipe recipe, Splits splits) {
        ModelVersion start;
        try {
            start = models.find(name);
        } catch (InvalidInputException e) {
            throw e.under("warmStart");
        }
        ModelCard card = start.card();
        misfit(card.settings(), card.recipe(), settings, recipe).ifPresent(reason -> {
            throw new InvalidInputException("warmStart", start.ref() + " " + reason);
        });
        InvalidInputException.require(
                card.trainedUntil().isBefore(splits.validation().from()),
                "warmStart",
                start.ref() + " was trained on bars up to " + card.trainedUntil()
                        + ", so validation must start after that");
        return start.ref().toString();
    }

    /** A quick count, so that a hopeless job is refused at once. The worker judges each symbol exactly. */
    private void requireEnoughBars(List<StoredSeries> all, Splits splits, Hyperparameters settings) {

        int forOneWindow = settings.leastHistory() + settings.horizon();
        int inRange = Math.max(settings.training().minBars(), settings.horizon() + 1);
        DateRange train = splits.train();
        DateRange validation = splits.validation();
        Predicate<StoredSeries> trainable = series -> bars.hasAtLeast(series, train.from(), train.to(), inRange)
                && bars.hasAtLeast(
                        series,
                        series.from(),
                        splits.lastTrainingTarget(series.clock().calendar()),
                        forOneWindow);
        InvalidInputException.require(
                all.stream().anyMatch(trainable),
                "train",
                "too few bars: a symbol needs " + inRange + " from " + train + ", and " + forOneWindow
                        + " in all by then; the stored ones run from " + StoredSeries.wholeSpan(all));
        InvalidInputException.require(
                all.stream()
                        .anyMatch(series -> bars.hasAtLeast(
                                        series,
                                        validation.from(),
                                        splits.lastValidationTarget(
                                                series.clock().calendar()),
                                        settings.horizon() + 1)
                                && trainable.test(series)),
                "validation",
                "too few bars from " + validation + " for one target and a day's embargo; the stored ones run from "
                        + StoredSeries.wholeSpan(all));
    }
}

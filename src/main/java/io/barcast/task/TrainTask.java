package io.barcast.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.job.JobKind;
import io.barcast.job.TrainSpec;
import io.barcast.market.DateRange;
import io.barcast.model.Baselines;
import io.barcast.model.Encoder;
import io.barcast.model.Hyperparameters;
import io.barcast.model.LearningCurve;
import io.barcast.model.ModelCard;
import io.barcast.model.Recipe;
import io.barcast.model.Scorecard;
import io.barcast.model.Scores;
import io.barcast.model.Splits;
import io.barcast.model.Threshold;
import io.barcast.model.TrainingSet;
import io.barcast.model.Windows;
import io.barcast.network.Layout;
import io.barcast.network.Safetensors;
import io.barcast.network.Trainer;
import io.barcast.store.BarStore;
import io.barcast.store.ModelStore;
import io.barcast.store.StoredSeries;
import io.barcast.store.Stores;
import io.barcast.store.UniverseStore;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.support.Text;
import io.barcast.tensor.Compute;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Trains a model, and publishes it as its name's next version. */
final class TrainTask implements Task<TrainSpec> {
    private final BarStore bars;
    private final UniverseStore universes;

    TrainTask(Stores stores) {
        this.bars = stores.bars();
        this.universes = stores.universes();
    }

    @Override
    public TrainSpec resolve(TrainSpec spec, List<Source> files) {
        Hyperparameters settings = spec.settings();
        Selection selection;
        if (spec.symbols() != null) {
            selection = Selection.exactly(bars, settings.interval(), spec.symbols());
        } else if (spec.universe() != null) {
            selection = Selection.available(
                    bars,
                    settings.interval(),
                    universes.require(spec.universe()).symbols());
        } else {
            selection = Selection.everything(bars, settings.interval());
        }
        Splits splits = Splits.resolve(spec.train(), spec.validation(), StoredSeries.usualSpan(selection.series()));
        requireEnoughBars(selection.series(), splits, settings);
        return new TrainSpec(
                JobKind.TRAIN,
                requireNonNullElse(spec.model(), spec.preset().label()),
                spec.preset(),
                requireNonNullElse(spec.recipe(), Recipe.ROBUST),
                selection.allSymbols(),
                null,
                spec.liquidity(),
                splits.train(),
                splits.validation(),
                requireNonNullElse(spec.seed(), 1L),
                spec.overrides());
    }

    @Override
    public Publication run(TrainSpec spec, JobContext context) {
        Hyperparameters settings = spec.settings();
        Recipe recipe = requireNonNull(spec.recipe());
        long seed = requireNonNull(spec.seed());
        var splits = new Splits(requireNonNull(spec.train()), requireNonNull(spec.validation()));
        Selection listed = Selection.available(bars, settings.interval(), requireNonNull(spec.symbols()));
        Selection selection = listed.liquid(bars, spec.liquidity(), splits.train());
        var checkpoints = new TrainingCheckpoints(context);
        TrainingSet data = load(
                selection, splits, settings, spec.preset().scalesBySymbol(recipe), context.progress(), checkpoints);

        Baselines baselines = Baselines.fit(data.training(), settings);
        var encoder = new Encoder(settings, recipe, baselines);
        var trainer = new Trainer(settings, recipe, encoder, data, seed, context.progress());
        var layout = new Layout(settings);
        Compute compute = context.compute().get();
        int windows = Windows.epochSize(data.training(), settings.stride());
        context.progress()
                .log(Text.format(
                        "training %,d parameters on %,d windows an epoch from %d symbols (%s)",
                        layout.size(), windows, data.training().size(), compute));
        Trainer.Trained trained = trainer.train(compute, checkpoints);

        float[] forecasts = encoder.logReturns(trained.validation(), trained.validationOutputs());
        Scores scores = requireNonNull(new Scorecard(settings, baselines)
                .add(trained.validation(), forecasts)
                .scores());
        var card = new ModelCard(
                ModelCard.FORMAT,
                spec.preset(),
                recipe,
                settings,
                seed,
                selection.allSymbols(),
                splits,
                baselines,
                data.scales(),
                Threshold.choose(
                        trained.validation(),
                        forecasts,
                        settings,
                        spec.preset().trading().longOnly()),
                selection.anyGenerated());
        byte[] file = Safetensors.write(layout, trained.weights(), Map.of("format", "pt", "barcast", Json.write(card)));
        LearningCurve curve = trained.curve();
        return transaction -> new TrainResult(
                ModelStore.add(transaction, requireNonNull(spec.model()), context.job(), card, file)
                        .toString(),
                layout.size(),
                compute,
                data.training().size(),
                listed.skippedWith(selection),
                windows,
                curve.steps(),
                curve.bestStep(),
                curve.stoppedEarly(),
                curve.windowsPerSecond(),
                scores,
                card.threshold(),
                curve.points(),
                settings,
                card.generated());
    }

    private TrainingSet load(
            Selection selection,
            Splits splits,
            Hyperparameters settings,
            boolean scalesBySymbol,
            Progress progress,
            TrainingCheckpoints checkpoints) {
        var data = new TrainingSet(settings, splits, scalesBySymbol);
        int loaded = 0;
        for (StoredSeries series : selection.series()) {
            progress.report("loading bars", loaded++, selection.series().size());
            stale(series, splits)
                    .or(() -> data.add(
                            checkpoints.note(bars.loadFor(series, splits.inSample(), settings, scalesBySymbol))))
                    .ifPresent(reason -> selection.skip(series.symbol(), reason));
        }
        if (data.training().isEmpty()) {
            throw Skipped.all("train", "too few bars", selection.skipped());
        }
        return data;
    }

    /** A quick count, so that a hopeless job is refused at once. The worker judges each symbol exactly. */
    private void requireEnoughBars(List<StoredSeries> all, Splits splits, Hyperparameters settings) {
        int forOneWindow = settings.leastHistory() + settings.horizon();
        int inRange = Math.max(settings.minBars(), settings.horizon() + 1);
        DateRange train = splits.train();
        DateRange validation = splits.validation();
        Predicate<StoredSeries> trainable = series -> bars.hasAtLeast(series, train.from(), train.to(), inRange)
                && bars.hasAtLeast(series, series.from(), splits.lastTrainingTarget(), forOneWindow);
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
                                        splits.lastValidationTarget(),
                                        settings.horizon() + 1)
                                && trainable.test(series)),
                "validation",
                "too few bars from " + validation + " for one target and a day's embargo; the stored ones run from "
                        + StoredSeries.wholeSpan(all));
    }

    private static Optional<String> stale(StoredSeries series, Splits splits) {
        return series.to().isBefore(splits.validation().from())
                ? Optional.of("is stale: its bars end on " + series.to() + ", before validation")
                : Optional.empty();
    }
}

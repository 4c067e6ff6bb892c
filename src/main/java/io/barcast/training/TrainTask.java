package io.barcast.training;

import static java.util.Objects.requireNonNull;

import io.barcast.backtest.ThresholdSearch;
import io.barcast.bars.BarStore;
import io.barcast.bars.ReferenceSeries;
import io.barcast.bars.Skipped;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Checkpoints;
import io.barcast.forecast.Covariate;
import io.barcast.forecast.Fingerprint;
import io.barcast.forecast.FitResult;
import io.barcast.forecast.FittedBaselines;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.Provenance;
import io.barcast.forecast.Scorecard;
import io.barcast.forecast.Scorer;
import io.barcast.forecast.Scores;
import io.barcast.forecast.Splits;
import io.barcast.forecast.TrainingRun;
import io.barcast.forecast.TrainingSet;
import io.barcast.forecast.model.ModelCard;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.Json;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.support.Threads;
import io.barcast.tensor.Compute;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;

/** Trains a model, publishes it as its name's next version, and promotes it if it has earned that. */
public final class TrainTask implements Task<TrainSpec, TrainPlan, TrainResult> {
    public static final JobType<TrainSpec, TrainPlan, TrainResult> TYPE = new JobType<>(
            TrainSpec.KIND,
            TrainSpec.class,
            TrainPlan.class,
            TrainResult.class,
            (jdbi, environment) -> new TrainTask(jdbi));

    /** What a run learns from. {@code deviations} holds what the papers would z-score each symbol's closes by. */
    record Loaded(TrainingSet data, String fingerprint, Map<String, OptionalDouble> deviations) {}

    private final BarStore bars;
    private final ModelStore models;
    private final PromotionStore promotions;
    private final LearningCurveStore curves;
    private final TrainPlanner planner;

    TrainTask(Jdbi jdbi) {
        bars = new BarStore(jdbi);
        models = new ModelStore(jdbi);
        promotions = new PromotionStore(jdbi, models);
        curves = new LearningCurveStore(jdbi);
        planner = new TrainPlanner(jdbi);
    }

    @Override
    public TrainPlan plan(TrainSpec spec, List<Source> files) {
        return planner.plan(spec);
    }

    @Override
    public Publication<TrainResult> run(TrainPlan plan, JobContext context) {
        Hyperparameters settings = plan.settings();

        Splits splits = plan.splits();
        SymbolSelection listed = SymbolSelection.available(bars, settings.interval(), plan.symbols());
        SymbolSelection selection = listed.liquid(bars, plan.liquidity(), splits.train());
        Loaded loaded = load(plan, selection, splits, context.progress());
        Optional<ModelVersion> start = Optional.ofNullable(plan.warmStart()).map(models::find);
        FittedBaselines fitted = FittedBaselines.of(loaded.data(), plan.seed());
        var run = new TrainingRun(
                fitted.data(),
                fitted.baselines(),
                plan.seed(),
                start.map(new ModelFiles(models)::load).orElse(null),
                context.compute(),
                context.progress(),
                point -> curves.add(context.lease(), point),
                new Checkpoints(loaded.fingerprint(), context.checkpoint()::open, context.checkpoint()::offer));
        FitResult fit = Recipe.kindOf(plan.recipe()).fit(run);
        Forecaster.Saved saved = fit.forecaster().save();

        Scorecard scorecard = Scorecard.of(
                new Scorer(settings, run.baselines()), fit.validation(), fit.forecasts(), loaded.deviations());
        Scores scores = requireNonNull(scorecard.scores());
        Optional<ModelCard> earlier = start.map(ModelVersion::card);
        var card = new ModelCard(
                ModelCard.FORMAT,
                plan.preset(),
                plan.recipe(),
                settings,
                plan.seed(),
                selection.allSymbols(),
                plan.heldOut().stream().filter(selection.allSymbols()::contains).toList(),
                splits,
                later(splits.train().to(), earlier.map(ModelCard::trainedUntil)),
                later(splits.validation().to(), earlier.map(ModelCard::seenUntil)),
                run.baselines(),
                saved.state(),
                run.data().scales(),
                threshold(plan, selection, fit),
                selection.anyGenerated() || earlier.filter(ModelCard::generated).isPresent(),
                selection.calendar());
        List<String> notes = ModelInputs.healthNotes(bars, card, selection.series(), splits.inSample());
        LearningCurve curve = fit.curve();
        var provenance = new Provenance(
                Json.MAPPER.valueToTree(plan),
                loaded.fingerprint(),
                curve,
                scores,
                scorecard.bySymbol(),
                fit.attention());
        PromotionDecision promotion = PromotionDecision.decide(
                promotions, new ChampionChallenger(bars, models, context), plan, card, fit, context);
        byte[] file = ModelFiles.file(card, saved.weights(), null);
        Compute compute = context.compute().get();
        return transaction -> {
            LearningCurveStore.discard(transaction, context.job());
            ModelVersion version = ModelStore.add(transaction, plan.model(), context.job(), card, provenance, file);
            return new TrainResult(
                    version.ref().toString(),
                    promotion.publish(transaction, version),
                    saved.weights().size(),
                    compute,
                    run.data().training().size(),
                    listed.skippedWith(selection),
                    run.data().epochSize(),
                    curve.steps(),
                    curve.bestStep(),
                    curve.stoppedEarly(),
                    curve.windowsPerSecond(),
                    scores,
                    card.threshold(),
                    curve.points(),
                    settings,
                    card.generated(),
                    notes);
        };
    }

    private double threshold(TrainPlan plan, SymbolSelection selection, FitResult fit) {
        DateRange validation = plan.splits().validation();
        Map<String, StoredSeries> stored =
                selection.series().stream().collect(Collectors.toMap(StoredSeries::symbol, series -> series));
        return ThresholdSearch.choose(
                fit,
                plan.preset(),
                plan.settings(),
                validation,
                symbol -> ModelInputs.traded(bars, requireNonNull(stored.get(symbol)), validation, plan.settings()));
    }

    Loaded load(TrainPlan plan, SymbolSelection selection, Splits splits, Progress progress) {
        Hyperparameters settings = plan.settings();
        boolean scalesBySymbol = plan.recipe().scalesBySymbol(plan.preset());
        var fingerprint = new Fingerprint();
        List<Bars> covariates = new ReferenceSeries(bars)
                .covariates(settings, splits.validation().to(), /* tonight= */ false);
        covariates.forEach(fingerprint::add);
        var data = new TrainingSet(
                settings,
                splits,
                scalesBySymbol,
                covariates.stream().map(Covariate::of).toList());
        Map<String, OptionalDouble> deviations = new HashMap<>();
        Set<String> heldOut = Set.copyOf(plan.heldOut());
        Predicate<StoredSeries> stale =
                series -> series.to().isBefore(splits.validation().from());
        Function<StoredSeries, Optional<Bars>> read = series -> stale.test(series) || heldOut.contains(series.symbol())
                ? Optional.empty()
                : Optional.of(bars.loadFor(series, splits.inSample(), settings, scalesBySymbol));
        var done = new AtomicInteger();
        Threads.inOrder(selection.series(), BarStore.READERS, read, (series, loaded) -> {
            progress.report(
                    "loading bars", done.getAndIncrement(), selection.series().size());
            if (stale.test(series)) {
                selection.skip(series.symbol(), "is stale: its bars end on " + series.to() + ", before validation");
            } else if (loaded.isPresent()) {
                Bars own = loaded.get();
                fingerprint.add(own);
                data.add(own).ifPresent(reason -> selection.skip(series.symbol(), reason));
                if (plan.preset().paperScalesBySymbol()) {
                    deviations.put(series.symbol(), Scorer.deviation(own.during(splits.train())));
                }
            }
        });
        if (data.training().isEmpty()) {
            throw Skipped.all("train", "too few bars", selection.skipped());
        }
        return new Loaded(data, fingerprint.finish(), deviations);
    }

    private static LocalDate later(LocalDate own, Optional<LocalDate> inherited) {
        return inherited.filter(own::isBefore).orElse(own);
    }
}

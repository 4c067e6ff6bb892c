package io.barcast.forecast.network;

import static java.util.Objects.requireNonNullElse;

import io.barcast.forecast.Attention;
import io.barcast.forecast.DivergedException;
import io.barcast.forecast.FitResult;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.TrainingRun;
import io.barcast.forecast.TrainingSet;
import io.barcast.forecast.TrainingSettings;
import io.barcast.forecast.Windows;
import io.barcast.support.Progress;
import io.barcast.support.Seeds;
import io.barcast.support.Text;
import io.barcast.tensor.Compute;
import io.barcast.tensor.Scope;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The training loop: epochs of shuffled windows, validation after each, early stopping, and the best weights kept. It can
 * be stopped between any two steps, and goes on from its {@link TrainingState} to the same weights.
 */
final class Trainer {
    /** Reading the loss waits for a GPU, so it is not read at every step. */
    private static final int STEPS_BETWEEN_CHECKS = 20;

    private static final int LEAST_VALIDATION_WINDOWS = 256;
    /** Micro-batches for each lane between chances to stop during validation. */
    private static final int VALIDATION_STRETCH = 16;

    private static final int ATTENTION_WINDOWS = 64;

    private final Hyperparameters settings;
    private final TrainingSettings training;
    private final TrainingRun run;
    private final TrainingSet data;
    private final Progress progress;
    private final Transformer start;
    private final Encoder encoder;
    private final int epochSteps;
    private final StepBudget budget;
    private final Windows validation;

    private final List<LearningCurve.Point> points = new ArrayList<>();
    private int step;
    private double epochLoss;
    private long windowsTrained;
    private long trainingNanos;
    private long validationNanos;
    private int steps;
    private int bestStep = -1;
    private float[] bestWeights = {};
    private float[] bestOutputs = {};

    /** The run's data carries the prior's scale, and {@code start} has the initial weights. */
    Trainer(TrainingRun run, Transformer start) {
        this.run = run;
        this.start = start;
        data = run.data();
        progress = run.progress();
        settings = data.settings();
        training = settings.training();
        encoder = start.encoder();
        epochSteps = ceilingOf(data.epochSize(), training.batch());
        steps = (int)
                Math.min((long) epochSteps * training.epochs(), requireNonNullElse(training.maxSteps(), 1_000_000_000));
        // A short run should not spend longer on validation than on learning.
        long affordable = Math.max((long) steps * training.batch() / 2, LEAST_VALIDATION_WINDOWS);
        validation = run.validationWindows(affordable);
        budget = new StepBudget(settings, steps, validation.size());
    }

    FitResult train() {
        Compute compute = run.compute().get();
        progress.log(Text.format(
                "training %,d parameters on %,d windows an epoch from %d symbols (%s)",
                start.weights().length, data.epochSize(), data.training().size(), compute));
        TrainingState state = TrainingState.latest(run.checkpoints(), progress).orElseGet(this::untrained);
        try (var loaded = new LoadedNetwork(settings, state.weights(), compute)) {
            var learner = new Learner(loaded, run.seed());
            resume(state, learner);
            Runnable pause = () -> TrainingState.offer(run.checkpoints(), () -> state(loaded, learner));
            if (run.warmStart() != null && points.isEmpty()) {
                validate(loaded, pause);
            }
            while (validatedStep() < steps && staleEpochs() < training.patience()) {
                trainEpoch(learner, pause);
                validate(loaded, pause);
            }
        }
        var curve = new LearningCurve(
                points, step, bestStep, step < budget.planned(), windowsTrained * 1e9 / trainingNanos);
        Transformer best = bestStep == 0 ? start : start.with(bestWeights);
        Windows few = Windows.sample(
                data.validation(),
                Math.min(ATTENTION_WINDOWS, validation.size()),
                Seeds.stream(run.seed(), "attention"));
        try (var loaded = new LoadedNetwork(settings, best.weights(), compute)) {
            Attention attention =
                    new AttentionProbe().summarize(loaded, few.size() > 0 ? few : validation.slice(0, 1), encoder);
            return new FitResult(best, validation, encoder.forecasts(validation, bestOutputs), curve, attention);
        }
    }

    /** Trains the rest of the epoch that follows the last validation. */
    private void trainEpoch(Learner learner, Runnable pause) {
        int epoch = validatedStep() / epochSteps;
        Windows windows = Windows.epoch(
                data.training(), training.stride(), start.hasPrior(), Seeds.stream(run.seed(), "epoch", epoch));
        IntFunction<Learner.Examples> batches = learner.batches(windows, encoder);
        int end = (epoch + 1) * epochSteps;
        while (step < Math.min(end, steps)) {
            long began = System.nanoTime();
            int at = (step - epoch * epochSteps) * training.batch();
            Windows batch = windows.slice(at, Math.min(at + training.batch(), windows.size()));
            learner.step(
                    step, batch.size(), batches.apply(at), training.optimizer().rate(step, steps));
            step++;
            if (step % STEPS_BETWEEN_CHECKS == 0) {
                epochLoss += finite(learner.takeLoss());
            }
            windowsTrained += batch.size();
            trainingNanos += System.nanoTime() - began;
            steps = budget.steps(step, trainingNanos, validationNanos);
            report(0);
            pause.run();
        }
        epochLoss += finite(learner.takeLoss());
    }

    private void validate(LoadedNetwork loaded, Runnable pause) {
        long began = System.nanoTime();
        FloatBuffer outputs = FloatBuffer.allocate(validation.size() * settings.outputs());
        int stretch = VALIDATION_STRETCH * loaded.microBatch() * loaded.lanes().count();
        for (int from = 0; from < validation.size(); from += stretch) {
            int to = Math.min(from + stretch, validation.size());
            outputs.put(loaded.outputs(validation.slice(from, to), encoder, unused -> {}));
            report(to);
            pause.run();
        }
        double loss = finite(encoder.loss(validation, outputs.array()));
        Double trainLoss = step == 0 ? null : epochLoss / (step - validatedStep());
        validationNanos += System.nanoTime() - began;
        if (points.stream().allMatch(point -> loss < point.validationLoss())) {
            bestStep = step;
            bestWeights = Scope.read(loaded.weights()::flat);
            bestOutputs = outputs.array();
        }
        addPoint(new LearningCurve.Point(step, trainLoss, loss));
        epochLoss = 0;
        if (trainLoss == null) {
            progress.log(Text.format("the weights that it starts from have a validation loss of %.5f", loss));
            return;
        }
        progress.log(Text.format(
                "epoch %d, step %d of %d: training loss %.5f, validation loss %.5f%s",
                ceilingOf(step, epochSteps), step, steps, trainLoss, loss, bestStep == step ? " (best)" : ""));
    }

    private void addPoint(LearningCurve.Point point) {
        points.add(point);
        run.curve().accept(point);
    }

    /** A new network on a prior outputs zeros, and so forecasts the prior. Its loss is the first one to beat. */
    private TrainingState untrained() {
        float[] zeros = new float[start.weights().length];
        float[] outputs = new float[validation.size() * settings.outputs()];
        List<LearningCurve.Point> first = start.hasPrior() && run.warmStart() == null
                ? List.of(new LearningCurve.Point(0, null, encoder.loss(validation, outputs)))
                : List.of();
        var position = new TrainingState.Position(0, 0, first, first.size() - 1, 0, 0, 0);
        return new TrainingState(position, start.weights(), new AdamW.State(zeros, zeros), new float[0], outputs);
    }

    private void resume(TrainingState state, Learner learner) {
        TrainingState.Position position = state.position();
        step = position.step();
        epochLoss = position.epochLoss();
        position.points().forEach(this::addPoint);
        bestStep = position.bestStep();
        windowsTrained = position.windowsTrained();
        trainingNanos = position.trainingNanos();
        validationNanos = position.validationNanos();
        steps = budget.steps(step, trainingNanos, validationNanos);
        learner.optimizer().restore(state.optimizer());
        bestWeights = state.bestWeights();
        bestOutputs = state.bestOutputs();
    }

    private TrainingState state(LoadedNetwork loaded, Learner learner) {
        epochLoss += finite(learner.takeLoss());
        var position = new TrainingState.Position(
                step, epochLoss, List.copyOf(points), bestStep, windowsTrained, trainingNanos, validationNanos);
        return new TrainingState(
                position,
                Scope.read(loaded.weights()::flat),
                learner.optimizer().state(),
                bestWeights,
                bestOutputs);
    }

    private int validatedStep() {
        return points.isEmpty() ? 0 : points.get(points.size() - 1).step();
    }

    private long staleEpochs() {
        return points.stream().filter(point -> point.step() > bestStep).count();
    }

    private double finite(double loss) {
        if (!Double.isFinite(loss)) {
            throw new DivergedException("training diverged by step " + step + ": the loss is " + loss
                    + "; try a lower overrides.learningRate");
        }
        return loss;
    }

    private void report(int validated) {
        progress.report(
                "training",
                work(step, validatedStep() / epochSteps) + validated,
                work(steps, ceilingOf(steps, epochSteps)));
    }

    /** Counted in forward passes of one window. */
    private long work(long stepsTaken, long validations) {
        return StepBudget.STEP_COST * stepsTaken * training.batch() + validations * validation.size();
    }

    private static int ceilingOf(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}

package io.barcast.forecast.network;

import static java.util.Objects.requireNonNullElse;

import io.barcast.forecast.Attention;
import io.barcast.forecast.DivergedException;
import io.barcast.forecast.Encoder;
import io.barcast.forecast.Fit;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.Recipe;
import io.barcast.forecast.TrainingSet;
import io.barcast.forecast.Windows;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Seeds;
import io.barcast.support.Text;
import io.barcast.tensor.Compute;
import io.barcast.tensor.Scope;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The training loop: epochs of shuffled windows, validation after each, early stopping, and the best weights kept. It can
 * be stopped between any two steps, and goes on from its {@link TrainingState} to the same weights.
 */
public final class Trainer {
    /** Reading the loss waits for a GPU, so it is not read at every step. */
    private static final int STEPS_BETWEEN_CHECKS = 20;

    private static final int LEAST_VALIDATION_WINDOWS = 256;
    /** Micro-batches for each lane between chances to stop during validation. */
    private static final int VALIDATION_STRETCH = 16;

    private static final int ATTENTION_WINDOWS = 64;

    /** The best weights, and their raw outputs on the validation windows. */
    public record Trained(
            float[] weights, Windows validation, float[] validationOutputs, LearningCurve curve, Attention attention) {}

    private final Hyperparameters settings;
    private final Recipe recipe;
    private final Encoder encoder;
    private final TrainingSet data;
    private final long seed;
    private final Progress progress;
    private final int epochSteps;
    private final RunLength length;
    private final float @Nullable [] warmStart;
    private final Windows validation;

    private final List<LearningCurve.Point> points = new ArrayList<>();
    private int step;
    private double epochLoss;
    private long windowsTrained;
    private long trainingNanos;
    private long validationNanos;
    private int steps;
    private int bestStep = -1;
    /** Empty while the best are the initial weights, which the seed gives again. */
    private float[] bestWeights = {};

    private float[] bestOutputs = {};

    /** {@code warmStart} is another version's weights to start from. */
    public Trainer(Fit fit, float @Nullable [] warmStart, long seed, Progress progress) {
        this.data = fit.data();
        this.settings = data.settings();
        this.recipe = fit.prior() == null ? Recipe.PAPER : Recipe.ROBUST;
        this.encoder = fit.encoder();
        this.warmStart = warmStart;
        this.seed = seed;
        this.progress = progress;
        epochSteps = ceilingOf(
                Windows.epochSize(data.training(), settings.training().stride()),
                settings.training().batch());
        steps = (int) Math.min(
                (long) epochSteps * settings.training().epochs(),
                requireNonNullElse(settings.training().maxSteps(), 1_000_000_000));
        // A short run should not spend longer on validation than on learning.
        long affordable = Math.max((long) steps * settings.training().batch() / 2, LEAST_VALIDATION_WINDOWS);
        validation = Windows.sample(
                data.validation(),
                (int) Math.min(settings.training().validationWindows(), affordable),
                Seeds.stream(seed, "validation"));
        InvalidInputException.require(
                validation.size() > 0, "validation", "too few bars: no window and its target lie in this range");
        length = new RunLength(settings, steps, validation.size());
    }

    /** {@code listener} hears each point of the learning curve, those of a restored checkpoint first. */
    public Trained train(Compute compute, Checkpoints checkpoints, Consumer<LearningCurve.Point> listener) {
        TrainingState start = checkpoints.restore().orElseGet(this::untrained);
        try (var runner = new Runner(settings, start.vectors().get(0), compute)) {
            var learner = new Learner(runner, seed);
            resume(start, learner);
            points.forEach(listener);
            Runnable pause = () -> checkpoints.offer(() -> state(runner, learner));
            if (warmStart != null && points.isEmpty()) {
                validate(runner, pause);
                listener.accept(points.get(points.size() - 1));
            }
            while (validatedStep() < steps
                    && staleEpochs() < settings.training().patience()) {
                trainEpoch(learner, pause);
                validate(runner, pause);
                listener.accept(points.get(points.size() - 1));
            }
        }
        var curve = new LearningCurve(
                points, step, bestStep, step < length.planned(), windowsTrained * 1e9 / trainingNanos);
        float[] weights = bestStep == 0 ? initialWeights() : bestWeights;
        try (var runner = new Runner(settings, weights, compute)) {
            Windows few = Windows.sample(
                    data.validation(), Math.min(ATTENTION_WINDOWS, validation.size()), Seeds.stream(seed, "attention"));
            return new Trained(
                    weights,
                    validation,
                    bestOutputs,
                    curve,
                    runner.attention(few.size() > 0 ? few : validation.slice(0, 1), encoder));
        }
    }

    /** Trains the rest of the epoch that follows the last validation. */
    private void trainEpoch(Learner learner, Runnable pause) {
        int epoch = validatedStep() / epochSteps;
        Windows windows = Windows.epoch(
                data.training(),
                settings.training().stride(),
                recipe == Recipe.ROBUST,
                Seeds.stream(seed, "epoch", epoch));
        IntFunction<Learner.Examples> batches = learner.batches(windows, encoder);
        int end = (epoch + 1) * epochSteps;
        while (step < Math.min(end, steps)) {
            long start = System.nanoTime();
            int at = (step - epoch * epochSteps) * settings.training().batch();
            Windows batch = windows.slice(at, Math.min(at + settings.training().batch(), windows.size()));
            learner.step(
                    step,
                    batch.size(),
                    batches.apply(at),
                    settings.training().optimizer().rate(step, steps));
            step++;
            if (step % STEPS_BETWEEN_CHECKS == 0) {
                epochLoss += finite(learner.takeLoss());
            }
            windowsTrained += batch.size();
            trainingNanos += System.nanoTime() - start;
            steps = length.steps(step, trainingNanos, validationNanos);
            report(0);
            pause.run();
        }
        epochLoss += finite(learner.takeLoss());
    }

    private void validate(Runner runner, Runnable pause) {
        long start = System.nanoTime();
        FloatBuffer outputs = FloatBuffer.allocate(validation.size() * settings.outputs());
        int stretch = VALIDATION_STRETCH * runner.microBatch() * runner.lanes().count();
        for (int from = 0; from < validation.size(); from += stretch) {
            int to = Math.min(from + stretch, validation.size());
            outputs.put(runner.outputs(validation.slice(from, to), encoder, unused -> {}));
            report(to);
            pause.run();
        }
        double loss = finite(encoder.loss(validation, outputs.array()));
        Double trainLoss = step == 0 ? null : epochLoss / (step - validatedStep());
        validationNanos += System.nanoTime() - start;
        if (points.stream().allMatch(point -> loss < point.validationLoss())) {
            bestStep = step;
            bestWeights = Scope.read(runner.weights()::flat);
            bestOutputs = outputs.array();
        }
        points.add(new LearningCurve.Point(step, trainLoss, loss));
        epochLoss = 0;
        if (trainLoss == null) {
            progress.log(Text.format("the weights that it starts from have a validation loss of %.5f", loss));
            return;
        }
        progress.log(Text.format(
                "epoch %d, step %d of %d: training loss %.5f, validation loss %.5f%s",
                ceilingOf(step, epochSteps), step, steps, trainLoss, loss, bestStep == step ? " (best)" : ""));
    }

    /** From scratch, the robust recipe starts by forecasting its prior, and that counts as the first best. */
    private TrainingState untrained() {
        float[] weights = initialWeights();
        float[] zeros = new float[weights.length];
        float[] silence = new float[validation.size() * settings.outputs()];
        List<LearningCurve.Point> first = recipe == Recipe.ROBUST && warmStart == null
                ? List.of(new LearningCurve.Point(0, null, encoder.loss(validation, silence)))
                : List.of();
        return new TrainingState(
                new TrainingState.Position(0, 0, first, first.size() - 1, 0, 0, 0),
                List.of(weights, zeros, zeros, new float[0], silence));
    }

    private void resume(TrainingState state, Learner learner) {
        TrainingState.Position position = state.position();
        step = position.step();
        epochLoss = position.epochLoss();
        points.addAll(position.points());
        bestStep = position.bestStep();
        windowsTrained = position.windowsTrained();
        trainingNanos = position.trainingNanos();
        validationNanos = position.validationNanos();
        steps = length.steps(step, trainingNanos, validationNanos);
        learner.optimizer().restore(state.vectors().subList(1, 3));
        bestWeights = state.vectors().get(3);
        bestOutputs = state.vectors().get(4);
    }

    private TrainingState state(Runner runner, Learner learner) {
        epochLoss += finite(learner.takeLoss());
        List<float[]> vectors = new ArrayList<>();
        vectors.add(Scope.read(runner.weights()::flat));
        vectors.addAll(learner.optimizer().moments());
        vectors.addAll(List.of(bestWeights, bestOutputs));
        return new TrainingState(
                new TrainingState.Position(
                        step, epochLoss, List.copyOf(points), bestStep, windowsTrained, trainingNanos, validationNanos),
                vectors);
    }

    private float[] initialWeights() {
        return warmStart != null ? warmStart : new Layout(settings).initialWeights(seed, recipe == Recipe.ROBUST);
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

    /** Work in forward passes of one window; learning from a window costs about three. */
    private long work(long stepsTaken, long validations) {
        return 3 * stepsTaken * settings.training().batch() + validations * validation.size();
    }

    private static int ceilingOf(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}

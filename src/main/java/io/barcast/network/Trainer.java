package io.barcast.network;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.model.DivergedException;
import io.barcast.model.Encoder;
import io.barcast.model.Hyperparameters;
import io.barcast.model.LearningCurve;
import io.barcast.model.Recipe;
import io.barcast.model.TrainingSet;
import io.barcast.model.Windows;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Progress;
import io.barcast.support.Seeds;
import io.barcast.support.Text;
import io.barcast.tensor.Compute;
import io.barcast.tensor.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The training loop: epochs of shuffled windows, validation after each, early stopping, and the best weights kept. */
public final class Trainer {
    /** Reading the loss waits for a GPU, so it is not read at every step. */
    private static final int STEPS_BETWEEN_CHECKS = 20;

    private static final int LEAST_VALIDATION_WINDOWS = 256;

    /** The best weights, and their raw outputs on the validation windows. */
    public record Trained(float[] weights, Windows validation, float[] validationOutputs, LearningCurve curve) {}

    private record Checkpoint(int step, double loss, float[] weights, float[] outputs) {}

    private final Hyperparameters settings;
    private final Recipe recipe;
    private final Encoder encoder;
    private final TrainingSet data;
    private final long seed;
    private final Progress progress;
    private final int steps;
    private final Windows validation;
    private final long plannedWork;

    private final List<LearningCurve.Point> points = new ArrayList<>();
    private final AtomicLong validated = new AtomicLong();
    private int step;
    private long windowsTrained;
    private long trainingNanos;

    public Trainer(
            Hyperparameters settings, Recipe recipe, Encoder encoder, TrainingSet data, long seed, Progress progress) {
        this.settings = settings;
        this.recipe = recipe;
        this.encoder = encoder;
        this.data = data;
        this.seed = seed;
        this.progress = progress;
        long epochSteps = ceilingOf(Windows.epochSize(data.training(), settings.stride()), settings.batch());
        steps = (int)
                Math.min(epochSteps * settings.epochs(), requireNonNullElse(settings.maxSteps(), Integer.MAX_VALUE));
        // A short run should not spend longer on validation than on learning.
        long affordable = Math.max((long) steps * settings.batch() / 2, LEAST_VALIDATION_WINDOWS);
        validation = Windows.sample(
                data.validation(),
                (int) Math.min(settings.validationWindows(), affordable),
                Seeds.stream(seed, "validation"));
        InvalidInputException.require(
                validation.size() > 0, "validation", "too few bars: no window and its target lie in this range");
        plannedWork = work(steps, ceilingOf(steps, epochSteps) * validation.size());
    }

    public Trained train(Compute compute) {
        boolean robust = recipe == Recipe.ROBUST;
        float[] initial = new Layout(settings).initialWeights(seed, robust);
        Checkpoint best = null;
        if (robust) {
            float[] silence = new float[validation.size() * settings.outputs()];
            best = new Checkpoint(0, encoder.loss(validation, silence), initial, silence);
            points.add(new LearningCurve.Point(0, null, best.loss()));
        }
        try (var runner = new Runner(settings, initial, compute)) {
            var learner = new Learner(runner, seed);
            for (int epoch = 0, stale = 0; step < steps && stale < settings.patience(); epoch++) {
                double trainLoss = trainEpoch(learner, epoch);
                float[] outputs = runner.outputs(validation, encoder, count -> {
                    validated.addAndGet(count);
                    report();
                });
                double loss = finite(encoder.loss(validation, outputs));
                points.add(new LearningCurve.Point(step, trainLoss, loss));
                stale++;
                if (best == null || loss < best.loss()) {
                    best = new Checkpoint(step, loss, Scope.read(runner.weights()::master), outputs);
                    stale = 0;
                }
                progress.log(Text.format(
                        "epoch %d, step %d of %d: training loss %.5f, validation loss %.5f%s",
                        epoch + 1, step, steps, trainLoss, loss, stale == 0 ? " (best)" : ""));
            }
        }
        requireNonNull(best);
        var curve = new LearningCurve(points, step, best.step(), step < steps, windowsTrained * 1e9 / trainingNanos);
        return new Trained(best.weights(), validation, best.outputs(), curve);
    }

    /** Returns the mean training loss. */
    private double trainEpoch(Learner learner, int epoch) {
        long start = System.nanoTime();
        int firstStep = step;
        Windows windows = Windows.epoch(
                data.training(), settings.stride(), recipe == Recipe.ROBUST, Seeds.stream(seed, "epoch", epoch));
        double loss = 0;
        for (int at = 0; at < windows.size() && step < steps; at += settings.batch()) {
            Windows batch = windows.slice(at, Math.min(at + settings.batch(), windows.size()));
            learner.step(
                    step,
                    batch.size(),
                    (from, to) -> encoder.batch(batch.slice(from, to)),
                    settings.schedule().rate(settings, step, steps));
            windowsTrained += batch.size();
            if (++step % STEPS_BETWEEN_CHECKS == 0) {
                loss += finite(learner.takeLoss());
            }
            report();
        }
        loss += finite(learner.takeLoss());
        trainingNanos += System.nanoTime() - start;
        return loss / (step - firstStep);
    }

    private double finite(double loss) {
        if (!Double.isFinite(loss)) {
            throw new DivergedException("training diverged by step " + step + ": the loss is " + loss
                    + "; try a lower overrides.learningRate");
        }
        return loss;
    }

    private void report() {
        progress.report("training", work(step, validated.get()), plannedWork);
    }

    /** Work in forward passes of one window; learning from a window costs about three. */
    private long work(long stepsTaken, long windowsValidated) {
        return 3 * stepsTaken * settings.batch() + windowsValidated;
    }

    private static long ceilingOf(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}

package io.barcast.network;

import io.barcast.model.Batch;
import io.barcast.model.Hyperparameters;
import io.barcast.support.Seeds;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Takes optimizer steps. Each lane works a fixed share of the batch in micro-batches and adds their gradients into its
 * own float32 vector, so the same seed and thread count give the same weights to the bit.
 */
final class Learner {
    /** Makes the examples from {@code from} up to {@code to} of a step's batch. Lanes call it at the same time. */
    interface Examples {
        Batch slice(int from, int to);
    }

    /** One lane's gradient, whole and by parameter, and its running total of loss. */
    private record Share(Tensor gradient, List<Tensor> byParameter, Tensor loss) {}

    private final Runner runner;
    private final Hyperparameters settings;
    private final long seed;
    private final List<Share> shares = new ArrayList<>();
    private final Dropout dropout;
    private final AdamW optimizer;
    private final Tensor levels;

    Learner(Runner runner, long seed) {
        this.runner = runner;
        this.settings = runner.settings();
        this.seed = seed;
        Layout layout = runner.weights().layout();
        for (int lane = 0; lane < runner.lanes().count(); lane++) {
            Tensor flat = Tensor.zeros(layout.size());
            List<Tensor> views = layout.parameters().stream()
                    .map(parameter -> layout.view(flat, parameter))
                    .toList();
            shares.add(new Share(flat, views, Tensor.zeros(1)));
        }
        int largest = Math.multiplyExact(
                runner.microBatch(), settings.inputChannels() * settings.patches() * settings.width());
        dropout = new Dropout(settings.dropout(), largest, runner.compute().precision(), seed);
        optimizer = new AdamW(
                settings,
                runner.weights(),
                gradients(),
                runner.lanes(),
                runner.compute().device());
        float[] quantiles = new float[settings.quantiles().size()];
        for (int q = 0; q < quantiles.length; q++) {
            quantiles[q] = settings.quantiles().get(q).floatValue();
        }
        levels = Tensor.of(quantiles, quantiles.length);
    }

    /** Learns from one batch as step number {@code step}, counted from 0. */
    void step(int step, int size, Examples examples, double learningRate) {
        accumulate(step, size, examples);
        optimizer.step(step + 1, learningRate);
    }

    /** Adds the gradient of the batch's mean loss to {@link #gradients}. */
    void accumulate(int step, int size, Examples examples) {
        int lanes = shares.size();
        runner.lanes().run(lane -> {
            int first = lane * size / lanes;
            int count = (lane + 1) * size / lanes - first;
            int parts = (count + runner.microBatch() - 1) / runner.microBatch();
            for (int part = 0; part < parts; part++) {
                int from = first + part * count / parts;
                Batch batch = examples.slice(from, first + (part + 1) * count / parts);
                Scope.run(() -> learn(shares.get(lane), batch, size, Seeds.stream(seed, "dropout", step, from)));
            }
        });
    }

    AdamW optimizer() {
        return optimizer;
    }

    List<Tensor> gradients() {
        return shares.stream().map(Share::gradient).toList();
    }

    /** The sum of the steps' mean losses since the last call. It waits for the device. */
    double takeLoss() {
        double total = 0;
        for (Share share : shares) {
            total += Scope.read(share::loss)[0];
            share.loss().scale(0);
        }
        return total;
    }

    private void learn(Share share, Batch batch, int wholeBatch, SplittableRandom random) {
        Tensor loss = Scope.record(() -> {
            Tensor outputs = runner.network().forward(batch.inputs(), dropout.masks(random));
            return pinball(outputs, batch).times(1.0 / wholeBatch / settings.outputs());
        });
        List<Tensor> gradients = loss.gradients(runner.weights().all());
        for (int i = 0; i < gradients.size(); i++) {
            share.byParameter().get(i).add(gradients.get(i));
        }
        share.loss().add(loss);
    }

    /** The pinball loss, summed over (window, step, quantile). */
    private Tensor pinball(Tensor outputs, Batch batch) {
        Tensor spreads =
                Tensor.of(batch.spreads(), batch.size(), settings.targets().size(), 1);
        Tensor error = Tensor.of(batch.residuals(), outputs.shape()).minus(outputs.times(spreads));
        Tensor under = error.times(levels);
        return under.max(under.minus(error)).sum();
    }
}

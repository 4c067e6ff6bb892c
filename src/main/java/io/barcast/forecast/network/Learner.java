package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Windows;
import io.barcast.support.Seeds;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/**
 * Takes optimizer steps. Each lane works a fixed share of the batch in micro-batches and adds their gradients into its
 * own float32 vector, so the same seed and thread count give the same weights to the bit.
 */
final class Learner {
    /** Makes the examples from {@code from} up to {@code to} of a step's batch. Lanes call it at the same time. */
    interface Examples {
        Batch slice(int from, int to);
    }

    /** One lane's gradient, and its running total of loss. */
    private record Share(Parameters gradient, Tensor loss) {}

    private final LoadedNetwork loaded;
    private final Hyperparameters settings;
    private final long seed;
    private final List<Share> shares = new ArrayList<>();
    private final Dropout dropout;
    private final AdamW optimizer;
    /** Each quantile level minus 0.5. */
    private final Tensor tilts;

    Learner(LoadedNetwork loaded, long seed) {
        this.loaded = loaded;
        this.settings = loaded.settings();
        this.seed = seed;
        ParameterLayout layout = loaded.network().layout();
        for (int lane = 0; lane < loaded.lanes().count(); lane++) {
            shares.add(new Share(new Parameters(layout, Tensor.zeros(layout.size())), Tensor.zeros(1)));
        }
        int largest = Math.multiplyExact(
                loaded.microBatch(),
                settings.inputChannels()
                        * settings.patches()
                        * settings.network().width());
        dropout = new Dropout(
                settings.network().dropout(), largest, loaded.compute().precision(), seed);
        optimizer = new AdamW(
                loaded,
                layout,
                shares.stream().map(share -> share.gradient().flat()).toList());
        float[] centred = new float[settings.quantiles().size()];
        for (int q = 0; q < centred.length; q++) {
            centred[q] = (float) (settings.quantiles().get(q) - 0.5);
        }
        tilts = Tensor.of(centred, centred.length);
    }

    /** Maps the index of a batch's first window to its examples. On a CPU, each lane encodes its own. */
    IntFunction<Examples> batches(Windows windows, Encoder encoder) {
        if (loaded.compute().device() == DeviceKind.CPU) {
            return at -> (from, to) -> encoder.batch(windows.slice(at + from, at + to));
        }
        var prefetcher = new Prefetcher<>(windows, settings.training().batch(), encoder::batch);
        return at -> {
            Batch whole = prefetcher.from(at);
            return (from, to) -> whole;
        };
    }

    /** Learns from one batch as step number {@code step}, counted from 0. */
    void step(int step, int size, Examples examples, double learningRate) {
        findGradient(step, size, examples);
        optimizer.step(step + 1, learningRate);
        loaded.refresh();
    }

    /** The gradient of the batch's mean loss, which the optimizer's next step uses and clears. */
    Tensor findGradient(int step, int size, Examples examples) {
        int lanes = shares.size();
        loaded.lanes().run(lane -> {
            int first = lane * size / lanes;
            int count = (lane + 1) * size / lanes - first;
            int parts = (count + loaded.microBatch() - 1) / loaded.microBatch();
            for (int part = 0; part < parts; part++) {
                int from = first + part * count / parts;
                Batch batch = examples.slice(from, first + (part + 1) * count / parts);
                Scope.run(() -> learn(shares.get(lane), batch, size, Seeds.stream(seed, "dropout", step, from)));
            }
        });
        optimizer.gather();
        Parameters total = shares.get(0).gradient();
        loaded.lanes().forEach(loaded.network().linears(), linear -> linear.unfold(loaded.weights(), total));
        return total.flat();
    }

    AdamW optimizer() {
        return optimizer;
    }

    /** The sum of the steps' mean losses since the last call. It waits for the device. */
    double takeLoss() {
        double total = 0;
        for (Share share : shares) {
            total += Scope.read(share::loss)[0];
            share.loss().clear();
        }
        return total;
    }

    /** The pinball loss is the error times a slope: the quantile where the error is positive, and one less elsewhere. */
    private void learn(Share share, Batch batch, int wholeBatch, SplittableRandom random) {
        Pass pass = Pass.learning(loaded, share.gradient(), dropout.masks(random));
        long[] shape = {batch.size(), settings.targets().size(), -1};
        Tensor outputs = loaded.forward(batch.inputs(), pass).reshape(shape);
        Tensor spreads = Tensor.of(batch.spreads(), shape);
        Tensor error = Tensor.of(batch.residuals(), shape).minus(outputs.times(spreads));
        Tensor slopes = error.sign().times(0.5).plus(tilts).times(1.0 / wholeBatch / settings.outputs());
        share.loss().add(error.times(slopes).sum());
        pass.backward(slopes.times(spreads).times(-1).reshape(batch.size(), -1));
    }
}

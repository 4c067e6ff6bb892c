package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Windows;
import io.barcast.tensor.Affine;
import io.barcast.tensor.Compute;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Lanes;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** A network on its device, with the threads that run it. One thread opens it, uses it and closes it. */
final class LoadedNetwork implements AutoCloseable {
    /** Enough rows to keep a matrix product busy, and enough values to outweigh the cost of each call. */
    private static final int LEAST_TOKENS = 1920;

    private static final int LEAST_VALUES = 1 << 18;

    private final Hyperparameters settings;
    private final Compute compute;
    private final Scope scope;
    private final Lanes lanes;
    private final Parameters weights;
    private final Network network;
    private final Map<Linear, Affine> folded = new LinkedHashMap<>();

    LoadedNetwork(Hyperparameters settings, float[] values, Compute compute) {
        this.settings = settings;
        this.compute = compute;
        scope = Scope.open(compute.device());
        lanes = new Lanes(compute);
        network = new Network(settings);
        weights = new Parameters(network.layout(), Tensor.of(values, values.length));
        network.linears().forEach(linear -> folded.put(linear, linear.allocate(compute.precision())));
        refresh();
    }

    /** The raw outputs as (window, step, quantile). {@code finished} hears the size of each part that is done. */
    float[] outputs(Windows windows, Encoder encoder, IntConsumer finished) {
        int part = microBatch();
        float[] outputs = new float[windows.size() * settings.outputs()];
        var next = new AtomicInteger();
        var prefetcher = new Prefetcher<>(windows, part, encoder::inputs);
        lanes.run(lane -> {
            for (int from; (from = next.getAndAdd(part)) < windows.size(); ) {
                int count = Math.min(part, windows.size() - from);
                float[] inputs = compute.device() == DeviceKind.CUDA ? prefetcher.from(from) : prefetcher.part(from);
                // Kernels round differently by shape, so a short part is padded: a window's forecast then does not
                // depend on how many others were asked for.
                float[] padded = count == part ? inputs : Arrays.copyOf(inputs, inputs.length / count * part);
                System.arraycopy(outputs(padded), 0, outputs, from * settings.outputs(), count * settings.outputs());
                finished.accept(count);
            }
        });
        return outputs;
    }

    float[] outputs(float[] inputs) {
        return Scope.read(() -> forward(inputs, Pass.forecasting(this, Pass.Watcher.NONE)));
    }

    /** {@code inputs} are laid out as (window, channel, bar). */
    Tensor forward(float[] inputs, Pass pass) {
        return network.apply(Tensor.of(inputs, -1, settings.network().patch()), pass);
    }

    /** Folds the weights again, as is needed whenever they have changed. */
    void refresh() {
        lanes.forEach(network.linears(), linear -> linear.fold(weights, folded(linear)));
    }

    Affine folded(Linear linear) {
        return requireNonNull(folded.get(linear));
    }

    /** Windows in one pass through the network: few enough to stay in a core's cache, or a whole batch on a GPU. */
    int microBatch() {
        if (compute.device() == DeviceKind.CUDA) {
            return settings.training().batch();
        }
        int tokens = settings.inputChannels() * settings.patches();
        return (Math.max(LEAST_TOKENS, LEAST_VALUES / settings.network().width()) + tokens - 1) / tokens;
    }

    Hyperparameters settings() {
        return settings;
    }

    Compute compute() {
        return compute;
    }

    Lanes lanes() {
        return lanes;
    }

    Parameters weights() {
        return weights;
    }

    Network network() {
        return network;
    }

    @Override
    public void close() {
        lanes.close();
        scope.close();
    }
}

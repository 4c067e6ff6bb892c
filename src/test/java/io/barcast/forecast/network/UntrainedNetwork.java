package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Runs;
import io.barcast.forecast.Safetensors;
import io.barcast.forecast.TrainingSet;
import io.barcast.forecast.Weights;
import io.barcast.forecast.Windows;
import io.barcast.forecast.prior.PriorKind;
import io.barcast.tensor.Compute;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A network with random weights on a fitted prior, for timing inference alone. */
public final class UntrainedNetwork implements AutoCloseable {
    private final Windows windows;
    private final Encoder encoder;
    private final LoadedNetwork network;

    public UntrainedNetwork(TrainingSet data, int windowCount, Compute compute) {
        Hyperparameters settings = data.settings();
        PriorKind.Choice chosen = new PriorKind().choose(Runs.of(data));
        windows = Windows.sample(chosen.data().training(), windowCount, new SplittableRandom(1));
        encoder = new Encoder(settings, chosen.prior());
        network = new LoadedNetwork(settings, new Network(settings).layout().initialWeights(1, List.of()), compute);
    }

    public static Safetensors file(Hyperparameters settings) {
        ParameterLayout layout = new Network(settings).layout();
        return Safetensors.of(new Weights(layout.entries(), layout.initialWeights(1, List.of())), Map.of());
    }

    public int windows() {
        return windows.size();
    }

    public float[] forecast() {
        return encoder.forecasts(windows, network.outputs(windows, encoder, done -> {}));
    }

    @Override
    public void close() {
        network.close();
    }
}

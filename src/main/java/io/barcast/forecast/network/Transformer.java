package io.barcast.forecast.network;

import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Weights;
import io.barcast.forecast.Windows;
import io.barcast.forecast.prior.Prior;
import io.barcast.tensor.Compute;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The network with its weights, as a forecaster. On a prior, it forecasts a correction to the prior's quantiles. */
final class Transformer implements Forecaster {
    private final Hyperparameters settings;
    private final @Nullable Prior prior;
    private final float[] weights;
    private @Nullable LoadedNetwork loaded;

    /** {@code weights} are in the order of the network's {@link ParameterLayout}. */
    Transformer(Hyperparameters settings, @Nullable Prior prior, float[] weights) {
        this.settings = settings;
        this.prior = prior;
        this.weights = weights;
    }

    @Override
    public float[] predict(Windows windows, Supplier<Compute> compute, DoubleConsumer progress) {
        if (loaded == null) {
            loaded = new LoadedNetwork(settings, weights, compute.get());
        }
        Encoder encoder = encoder();
        var done = new AtomicInteger();
        float[] outputs = loaded.outputs(
                windows, encoder, count -> progress.accept((double) done.addAndGet(count) / windows.size()));
        return encoder.forecasts(prior == null ? windows : prior.scaled(windows), outputs);
    }

    /** The weights are kept even if they add nothing to the prior, since a warm start goes on from them. */
    @Override
    public Saved save() {
        return new Saved(
                prior == null ? null : prior.save().state(),
                new Weights(new Network(settings).layout().entries(), weights));
    }

    /** False while the last layer is all zeros, as it is on a prior until training has improved on that. */
    @Override
    public boolean givesSignals() {
        var network = new Network(settings);
        return network.outputParameters().stream()
                .flatMapToInt(network.layout()::indices)
                .anyMatch(i -> weights[i] != 0);
    }

    @Override
    public Optional<Forecaster> unchangedBase() {
        return givesSignals() ? Optional.empty() : Optional.ofNullable(prior);
    }

    Transformer with(float[] otherWeights) {
        return new Transformer(settings, prior, otherWeights);
    }

    float[] weights() {
        return weights;
    }

    boolean hasPrior() {
        return prior != null;
    }

    Encoder encoder() {
        return new Encoder(settings, prior);
    }

    @Override
    public void close() {
        if (loaded != null) {
            loaded.close();
            loaded = null;
        }
    }
}

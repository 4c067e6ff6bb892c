package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.NetworkSettings.AttentionOrder;
import io.barcast.tensor.Affine;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The factorized transformer of the HELIOS and NOVA reports. Shapes use B for windows, C for channels, P for patches and
 * D for the width. The blocks compute in the given precision; the embedding and the head, which are cheap, in float32.
 */
final class Network {
    private final Hyperparameters settings;
    private final Parameters weights;
    private final Precision precision;
    private final List<Linear> linears = new ArrayList<>();
    private final Layer layers;

    /** It can run once each of its {@link #linears} has been refreshed. */
    Network(Hyperparameters settings, Parameters weights, Precision precision) {
        this.settings = settings;
        this.weights = weights;
        this.precision = precision;
        List<Layer> all = new ArrayList<>();
        all.add(embedding());
        for (int block = 0; block < settings.network().layers(); block++) {
            all.addAll(block("blocks." + block, block == settings.network().layers() - 1));
        }
        all.add(head());
        layers = Layer.chain(all);
    }

    /** Maps inputs laid out as (B, C, context) to (B, steps·quantiles). */
    Tensor forward(float[] inputs, Pass pass) {
        return layers.apply(Tensor.of(inputs, -1, settings.network().patch()), pass);
    }

    List<Linear> linears() {
        return linears;
    }

    /** Maps (B·C·P, patch) to (B·C·P, D). */
    private Layer embedding() {
        int width = settings.network().width();
        long[] grid = {-1, settings.inputChannels(), settings.patches(), width};
        Linear embed = linear("embed", null, settings.network().patch(), width, Precision.FLOAT32);
        Tensor position = weights.get("position").reshape(-1, width);
        Tensor identity = weights.get("identity").reshape(-1, 1, width);
        return (patches, pass) -> {
            pass.record(List.of(patches), gradient -> {
                Tensor atTokens = gradient.to(Precision.FLOAT32);
                embed.learn(patches, atTokens, pass);
                Tensor atPlaces = atTokens.reshape(grid).sum(0); // (C, P, D)
                pass.gradient("position").reshape(-1, width).add(atPlaces.sum(0));
                pass.gradient("identity").add(atPlaces.sum(1));
                // Nothing lies before this layer, so nothing reads what it hands on.
                return gradient;
            });
            Tensor tokens = embed.affine().apply(patches);
            tokens.reshape(grid).add(position.plus(identity));
            return tokens.to(precision);
        };
    }

    /**
     * Maps (B·C·P, D) to the same shape. The head reads only the newest patch, so the last block drops the others as
     * soon as time attention has looked at them, and gives (B·C, D).
     */
    private List<Layer> block(String name, boolean last) {
        int patches = settings.patches();
        Layer acrossTime =
                last ? newestAttention(name + ".time") : attention(name + ".time", SelfAttention.Axis.TIME, patches);
        boolean channelsFirst = settings.network().attentionOrder() == AttentionOrder.CHANNEL_FIRST;
        Layer acrossChannels =
                attention(name + ".channel", SelfAttention.Axis.CHANNELS, last && !channelsFirst ? 1 : patches);
        return channelsFirst
                ? List.of(acrossChannels, acrossTime, feedForward(name))
                : List.of(acrossTime, acrossChannels, feedForward(name));
    }

    private Layer attention(String name, SelfAttention.Axis axis, int patches) {
        return new Residual(Layer.chain(
                Layer.STANDARDIZE, projection(name), new SelfAttention(name, axis, settings, patches), mixer(name)));
    }

    private Layer newestAttention(String name) {
        return new Residual(
                Layer.chain(Layer.STANDARDIZE, new NewestAttention(name, projection(name), settings), mixer(name)),
                x -> x.reshape(-1, settings.patches(), settings.network().width())
                        .select(1, settings.patches() - 1));
    }

    private Linear projection(String attention) {
        return linear(
                attention + ".qkv",
                attention + ".norm",
                settings.network().width(),
                3 * settings.network().width(),
                precision);
    }

    private Linear mixer(String attention) {
        return linear(
                attention + ".out",
                null,
                settings.network().width(),
                settings.network().width(),
                precision);
    }

    private Layer feedForward(String name) {
        int width = settings.network().width();
        return new Residual(Layer.chain(
                Layer.STANDARDIZE,
                linear(name + ".up", name + ".norm", width, 4 * width, precision)
                        .withGelu(),
                linear(name + ".down", null, 4 * width, width, precision)));
    }

    /** Maps (B·C, D) to (B, steps·quantiles). */
    private Layer head() {
        int channels = settings.inputChannels();
        int width = settings.network().width();
        Layer widen = (x, pass) -> {
            pass.record(List.of(), gradient -> gradient.to(precision));
            return x.to(Precision.FLOAT32);
        };
        Layer meanOfChannels = (x, pass) -> {
            pass.record(
                    List.of(),
                    gradient ->
                            gradient.times(1.0 / channels).repeat(1, channels).reshape(-1, width));
            return x.reshape(-1, channels, width).mean(1);
        };
        return Layer.chain(
                widen,
                Layer.STANDARDIZE,
                meanOfChannels,
                linear("hidden", "norm", width, settings.network().headWidth(), Precision.FLOAT32)
                        .withGelu(),
                linear("output", null, settings.network().headWidth(), settings.outputs(), Precision.FLOAT32));
    }

    private Linear linear(String name, @Nullable String norm, int inputs, int outputs, Precision format) {
        var linear = new Linear(weights, name, norm, new Affine(inputs, outputs, format));
        linears.add(linear);
        return linear;
    }
}

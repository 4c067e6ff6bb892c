package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.NetworkSettings.AttentionOrder;
import io.barcast.forecast.Weights;
import io.barcast.forecast.network.SelfAttention.Axis;
import io.barcast.support.Seeds;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The factorized transformer of the HELIOS and NOVA papers. Each layer declares its parameters as it is built, and that
 * needs no libtorch. Stored checkpoints depend on the order of the declarations.
 *
 * <p>Shapes use B for windows, C for channels, P for patches and D for the width. The blocks compute in the run's
 * precision; the embedding and the head, which are cheap, in float32.
 */
final class Network implements Layer {
    private final Hyperparameters settings;
    private final int channels;
    private final int patches;
    private final int width;
    private final List<Parameter> parameters = new ArrayList<>();
    private final List<Linear> linears = new ArrayList<>();
    private final Linear output;
    private final Layer layers;

    Network(Hyperparameters settings) {
        this.settings = settings;
        channels = settings.inputChannels();
        patches = settings.patches();
        width = settings.network().width();
        int headWidth = settings.network().headWidth();

        List<Layer> all = new ArrayList<>();
        all.add(embedding()); // (B·C·P, D)
        for (int block = 0; block < settings.network().layers(); block++) {
            all.addAll(block(block)); // (B·C·P, D), and (B·C, D) after the last
        }
        all.add(meanOfChannels()); // (B, D)
        all.add(linear("hidden", norm("norm"), width, headWidth, /* float32= */ true)
                .withGelu()); // (B, headWidth)
        output = linear("output", null, headWidth, settings.outputs(), /* float32= */ true);
        all.add(output); // (B, steps·quantiles)
        layers = Layer.chain(all);
    }

    /** Maps (B·C·P, patch) to (B, steps·quantiles). */
    @Override
    public Tensor apply(Tensor x, Pass pass) {
        return layers.apply(x, pass);
    }

    /** Makes a token of each patch, and adds a learned vector for its position and one for its channel. */
    private Layer embedding() {
        Linear embed = linear("embed", null, settings.network().patch(), width, /* float32= */ true);
        Parameter position = parameter("position", random -> 0.02 * Seeds.normal(random), patches, 1, width);
        Parameter identity = parameter("identity", random -> 0.02 * Seeds.normal(random), channels, width);
        long[] grid = {-1, channels, patches, width};
        return (x, pass) -> {
            pass.record(List.of(x), gradient -> {
                Tensor atTokens = gradient.to(Precision.FLOAT32);
                embed.learn(x, atTokens, pass);
                Tensor atPlaces = atTokens.reshape(grid).sum(0); // (C, P, D)
                pass.gradient(position).reshape(-1, width).add(atPlaces.sum(0));
                pass.gradient(identity).add(atPlaces.sum(1));
                // This is the first layer, so nothing reads the gradient that it returns.
                return gradient;
            });
            Tensor tokens = pass.folded(embed).apply(x);
            tokens.reshape(grid)
                    .add(pass.weight(position)
                            .reshape(-1, width)
                            .plus(pass.weight(identity).reshape(-1, 1, width)));
            return tokens.to(pass.precision());
        };
    }

    /**
     * Attention across channels, attention across time, and a feed-forward layer. The head reads only the newest patch, so
     * the last block drops the others as soon as time attention has looked at them.
     */
    private List<Layer> block(int index) {
        String name = "blocks." + index;
        boolean last = index == settings.network().layers() - 1;
        boolean channelsFirst = settings.network().attentionOrder() == AttentionOrder.CHANNEL_FIRST;
        Layer acrossChannels = attention(name + ".channel", index, Axis.CHANNELS, last && !channelsFirst ? 1 : patches);
        Layer acrossTime =
                last ? newestAttention(name + ".time", index) : attention(name + ".time", index, Axis.TIME, patches);
        Layer feedForward = new Residual(Layer.chain(
                STANDARDIZE,
                linear(name + ".up", norm(name + ".norm"), width, 4 * width, /* float32= */ false)
                        .withGelu(),
                linear(name + ".down", null, 4 * width, width, /* float32= */ false)));
        return channelsFirst
                ? List.of(acrossChannels, acrossTime, feedForward)
                : List.of(acrossTime, acrossChannels, feedForward);
    }

    private Layer attention(String name, int block, Axis axis, int patchesLeft) {
        return new Residual(
                Layer.chain(STANDARDIZE, qkv(name), new SelfAttention(block, axis, settings, patchesLeft), out(name)));
    }

    private Layer newestAttention(String name, int block) {
        return new Residual(
                Layer.chain(STANDARDIZE, new NewestAttention(block, qkv(name), settings), out(name)),
                x -> x.reshape(-1, patches, width).select(1, patches - 1));
    }

    private Linear qkv(String attention) {
        return linear(attention + ".qkv", norm(attention + ".norm"), width, 3 * width, /* float32= */ false);
    }

    private Linear out(String attention) {
        return linear(attention + ".out", null, width, width, /* float32= */ false);
    }

    /** Standardizes each channel's token in float32, and averages them. */
    private Layer meanOfChannels() {
        Layer widen = (x, pass) -> {
            pass.record(List.of(), gradient -> gradient.to(pass.precision()));
            return x.to(Precision.FLOAT32);
        };
        Layer mean = (x, pass) -> {
            pass.record(
                    List.of(),
                    gradient ->
                            gradient.times(1.0 / channels).repeat(1, channels).reshape(-1, width));
            return x.reshape(-1, channels, width).mean(1);
        };
        return Layer.chain(widen, STANDARDIZE, mean);
    }

    /** Its starting values are drawn as PyTorch draws them. */
    private Linear linear(String name, Linear.@Nullable Norm norm, int inputs, int outputs, boolean float32) {
        ToDoubleFunction<SplittableRandom> uniform = random -> random.nextDouble(-1, 1) / Math.sqrt(inputs);
        Parameter weight = parameter(name + ".weight", uniform, outputs, inputs);
        var linear = new Linear(weight, parameter(name + ".bias", uniform, outputs), norm, float32);
        linears.add(linear);
        return linear;
    }

    private Linear.Norm norm(String name) {
        return new Linear.Norm(
                parameter(name + ".weight", random -> 1, width), parameter(name + ".bias", random -> 0, width));
    }

    private Parameter parameter(String name, ToDoubleFunction<SplittableRandom> initial, long... shape) {
        var parameter = new Parameter(new Weights.Entry(name, shape), initial);
        parameters.add(parameter);
        return parameter;
    }

    List<Linear> linears() {
        return linears;
    }

    /** The last layer. While its weights are all zero, so are the network's outputs. */
    List<Parameter> outputParameters() {
        return List.of(output.weight(), output.bias());
    }

    ParameterLayout layout() {
        return new ParameterLayout(parameters);
    }
}

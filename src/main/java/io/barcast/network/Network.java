package io.barcast.network;

import io.barcast.model.AttentionOrder;
import io.barcast.model.Hyperparameters;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/**
 * The factorized transformer of the HELIOS and NOVA reports. Shapes use B for windows, C for channels, P for patches and
 * D for the width. The blocks compute in the weights' precision; the embedding and the head, which are cheap, in float32.
 */
final class Network {
    private static final int CHANNEL_AXIS = 1;
    private static final int TIME_AXIS = 2;

    private final Hyperparameters settings;
    private final Weights weights;
    private final BiConsumer<String, Tensor> watcher;

    Network(Hyperparameters settings, Weights weights) {
        this(settings, weights, (name, attention) -> {});
    }

    /** {@code watcher} sees each attention's name and its weights, as (B, other, heads, queries, keys). */
    Network(Hyperparameters settings, Weights weights, BiConsumer<String, Tensor> watcher) {
        this.watcher = watcher;
        this.settings = settings;
        this.weights = weights;
    }

    /** Maps inputs laid out as (B, C, context) to (B, steps, quantiles). */
    Tensor forward(float[] inputs, UnaryOperator<Tensor> dropout) {
        int windows = inputs.length / (settings.inputChannels() * settings.context());
        Tensor x = Scope.keep(() ->
                embed(Tensor.of(inputs, windows, settings.inputChannels(), settings.patches(), settings.patch())));
        for (int layer = 0; layer < settings.layers(); layer++) {
            x = block("blocks." + layer, x, layer == settings.layers() - 1, dropout);
        }
        Tensor summary = x.to(Precision.FLOAT32).standardize().mean(CHANNEL_AXIS); // (B, 1, D)
        return linear("output", afterNorm("norm", "hidden").apply(summary).gelu())
                .reshape(
                        windows, settings.targets().size(), settings.quantiles().size());
    }

    /** Maps (B, C, P, patch) to (B, C, P, D). */
    private Tensor embed(Tensor patches) {
        Tensor position = weights.get("position").reshape(settings.patches(), settings.width());
        Tensor identity = weights.get("identity").reshape(settings.inputChannels(), 1, settings.width());
        return linear("embed", patches).plus(position.plus(identity)).to(weights.precision());
    }

    /**
     * Maps (B, C, P, D) to the same shape. The head reads only the last patch, so the last block drops the others as
     * soon as time attention has looked at them, and gives (B, C, 1, D).
     */
    private Tensor block(String name, Tensor input, boolean last, UnaryOperator<Tensor> dropout) {
        UnaryOperator<Tensor> acrossChannels =
                x -> Scope.keep(() -> x.plus(dropout.apply(attention(name + ".channel", x, CHANNEL_AXIS, false))));
        UnaryOperator<Tensor> acrossTime = x -> Scope.keep(
                () -> (last ? lastPatch(x) : x).plus(dropout.apply(attention(name + ".time", x, TIME_AXIS, last))));
        return Scope.keep(() -> {
            Tensor x = settings.attentionOrder() == AttentionOrder.CHANNEL_FIRST
                    ? acrossTime.apply(acrossChannels.apply(input))
                    : acrossChannels.apply(acrossTime.apply(input));
            Tensor expanded = afterNorm(name + ".norm", name + ".up")
                    .apply(x.standardize())
                    .gelu(); // (B, C, P, 4D)
            return x.plus(dropout.apply(linear(name + ".down", expanded)));
        });
    }

    /** Self-attention along one axis of (B, C, P, D), with every token's query or only the last patch's. */
    private Tensor attention(String name, Tensor x, int axis, boolean lastQueryOnly) {
        Tensor normed = x.standardize();
        Linear projection = afterNorm(name + ".norm", name + ".qkv");
        List<Tensor> qkv = new ArrayList<>();
        if (lastQueryOnly) {
            qkv.addAll(heads(projection.rows(0, settings.width()).apply(lastPatch(normed)), axis));
            qkv.addAll(heads(
                    projection.rows(settings.width(), 2 * settings.width()).apply(normed), axis));
        } else {
            qkv.addAll(heads(projection.apply(normed), axis));
        }
        double scale = Math.sqrt((double) settings.heads() / settings.width());
        Tensor scores = qkv.get(0).matmul(qkv.get(1).permute(0, 1, 2, 4, 3)); // (B, other, heads, queries, keys)
        Tensor shares = scores.times(scale).softmax();
        watcher.accept(name, shares);
        Tensor mixed = shares.matmul(qkv.get(2)); // (B, other, heads, queries, D / heads)
        Tensor merged = axis == TIME_AXIS ? mixed.permute(0, 1, 3, 2, 4) : mixed.permute(0, 3, 1, 2, 4);
        long[] shape = merged.shape(); // (B, C, P, heads, D / heads)
        return linear(name + ".out", merged.reshape(shape[0], shape[1], shape[2], settings.width()));
    }

    /** Splits (B, C, P, n * D) into n tensors of (B, other, heads, tokens, D / heads). */
    private List<Tensor> heads(Tensor projected, int axis) {
        long[] shape = projected.shape();
        int other = CHANNEL_AXIS + TIME_AXIS - axis;
        return projected
                .reshape(shape[0], shape[1], shape[2], shape[3] / settings.width(), settings.heads(), -1)
                .unbind(3)
                .stream()
                .map(part -> part.permute(0, other, 3, axis, 4))
                .toList();
    }

    private Tensor lastPatch(Tensor x) {
        return x.narrow(TIME_AXIS, settings.patches() - 1, 1);
    }

    private Tensor linear(String name, Tensor x) {
        return x.linear(weights.get(name + ".weight"), weights.get(name + ".bias"));
    }

    /**
     * A linear layer with the scale and shift of the LayerNorm before it folded in. The result is the same, and the
     * gradients are better: the CPU's LayerNorm sums its own in bfloat16, which stalls after a few hundred tokens.
     */
    private Linear afterNorm(String norm, String name) {
        Tensor weight = weights.get(name + ".weight");
        return new Linear(
                weight.times(weights.get(norm + ".weight")),
                weights.get(norm + ".bias").linear(weight, weights.get(name + ".bias")));
    }

    private record Linear(Tensor weight, Tensor bias) {
        Tensor apply(Tensor x) {
            return x.linear(weight, bias);
        }

        Linear rows(int first, int count) {
            return new Linear(weight.narrow(0, first, count), bias.narrow(0, first, count));
        }
    }
}

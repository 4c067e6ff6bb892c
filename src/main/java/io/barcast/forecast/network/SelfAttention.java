package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;
import io.barcast.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Attention along one axis of the tokens. It maps (B·C·P, 3D), the queries, keys and values, to (B·C·P, D). */
final class SelfAttention implements Layer {
    enum Axis {
        TIME,
        CHANNELS
    }

    private final int block;
    private final Axis axis;
    private final int channels;
    private final int patches;
    private final int heads;
    private final int headSize;
    private final long[] apart;
    private final long[] together;

    SelfAttention(int block, Axis axis, Hyperparameters settings, int patches) {
        this.block = block;
        this.axis = axis;
        this.patches = patches;
        channels = settings.inputChannels();
        heads = settings.network().heads();
        headSize = settings.network().width() / heads;
        // The axes of (B, C, P, part, head, feature), with a sequence's tokens last. Copies are fastest if heads lead.
        List<Integer> order = axis == Axis.TIME ? List.of(3, 4, 0, 1, 2, 5) : List.of(3, 4, 2, 0, 1, 5);
        apart = order.stream().mapToLong(Integer::longValue).toArray();
        together = IntStream.range(0, apart.length).mapToLong(order::indexOf).toArray();
    }

    @Override
    public Tensor apply(Tensor projected, Pass pass) {
        Tensor parts = split(projected, 3);
        var attention =
                new DotProductAttention(parts.select(0, 0), parts.select(0, 1), parts.select(0, 2), headSize, pass);
        pass.watcher().see(block, axis, () -> newest(attention.shares()));
        pass.record(List.of(), gradient -> {
            DotProductAttention.Gradients at =
                    attention.backward(split(gradient, 1).select(0, 0));
            return merge(Tensor.stack(at.queries(), at.keys(), at.values()), 3);
        });
        return merge(attention.mixed(), 1);
    }

    /** Maps (B·C·P, parts·D) to (part, sequence, token, feature). */
    private Tensor split(Tensor x, int parts) {
        return x.rearrange(shape(parts), apart, parts, -1, axis == Axis.TIME ? patches : channels, headSize);
    }

    private Tensor merge(Tensor x, int parts) {
        long[] shape = shape(parts);
        long[] permuted = Arrays.stream(apart).map(from -> shape[(int) from]).toArray();
        return x.rearrange(permuted, together, -1, (long) parts * heads * headSize);
    }

    private long[] shape(int parts) {
        return new long[] {-1, channels, patches, parts, heads, headSize};
    }

    private Tensor newest(Tensor shares) {
        return axis == Axis.TIME
                ? shares.select(1, patches - 1)
                : shares.reshape(heads, patches, -1).select(1, patches - 1).reshape(-1, channels);
    }
}

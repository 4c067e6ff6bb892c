package io.barcast.forecast.network;

import io.barcast.tensor.Tensor;
import java.util.List;

/** Scaled dot-product attention on stacks of (token, feature) matrices. On sequences this short, plain products are fastest. */
final class DotProductAttention {
    record Gradients(Tensor queries, Tensor keys, Tensor values) {}

    private final Tensor queries;
    private final Tensor keys;
    private final Tensor values;
    private final double scale;
    private final Tensor.Differentiable softmax;

    DotProductAttention(Tensor queries, Tensor keys, Tensor values, int headSize, Pass pass) {
        this.queries = queries;
        this.keys = keys;
        this.values = values;
        scale = 1 / Math.sqrt(headSize);
        softmax = queries.matmul(keys.transposed(), scale).softmax();
        pass.save(List.of(queries, keys, values));
        pass.save(softmax.needs());
    }

    /** The attention weights, as (sequence, query, key). */
    Tensor shares() {
        return softmax.result();
    }

    Tensor mixed() {
        return shares().matmul(values);
    }

    Gradients backward(Tensor atMixed) {
        Tensor atScores = softmax.backward().apply(atMixed.matmul(values.transposed()));
        return new Gradients(
                atScores.matmul(keys, scale),
                atScores.transposed().matmul(queries, scale),
                shares().transposed().matmul(atMixed));
    }
}

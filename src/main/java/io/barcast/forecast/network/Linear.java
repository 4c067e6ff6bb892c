package io.barcast.forecast.network;

import io.barcast.tensor.Affine;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A linear layer, with the scale and shift of the LayerNorm before it folded into its own weights. The result is the same,
 * and it saves two passes over the activations each way. A pass gathers the gradient of the folded weights, which
 * {@link #unfold} turns into that of the parameters.
 *
 * @param weight as (outputs, inputs)
 * @param float32 whether it computes in float32 whatever the run's precision
 */
record Linear(Parameter weight, Parameter bias, @Nullable Norm norm, boolean float32) implements Layer {

    record Norm(Parameter scale, Parameter shift) {}

    @Override
    public Tensor apply(Tensor x, Pass pass) {
        pass.record(List.of(x), gradient -> {
            learn(x, gradient, pass);
            return pass.folded(this).inputGradient(gradient);
        });
        return pass.folded(this).apply(x);
    }

    /** This layer and then GELU. They are one kernel, unless the backward pass needs the values between them. */
    Layer withGelu() {
        return (x, pass) -> pass.learns()
                ? pass.through(apply(x, pass).gelu())
                : pass.folded(this).applyWithGelu(x);
    }

    /** Adds to the pass's gradient, from an input and the gradient at its output. */
    void learn(Tensor x, Tensor gradient, Pass pass) {
        Scope.run(() -> {
            pass.gradient(weight).add(pass.folded(this).weightGradient(x, gradient));
            pass.gradient(bias).add(gradient.sum(0));
        });
    }

    /** Room on the device for the folded weights. */
    Affine allocate(Precision precision) {
        long[] shape = weight.entry().shape();
        return new Affine((int) shape[1], (int) shape[0], float32 ? Precision.FLOAT32 : precision);
    }

    void fold(Parameters weights, Affine folded) {
        Tensor matrix = weights.get(weight);
        if (norm == null) {
            folded.set(matrix, weights.get(bias));
        } else {
            folded.set(
                    matrix.times(weights.get(norm.scale)),
                    matrix.matmul(weights.get(norm.shift)).plus(weights.get(bias)));
        }
    }

    /** The chain rule through {@link #fold}, in place. */
    void unfold(Parameters weights, Parameters gradient) {
        if (norm != null) {
            Tensor matrix = weights.get(weight);
            gradient.get(norm.scale).assign(gradient.get(weight).times(matrix).sum(0));
            gradient.get(norm.shift).assign(gradient.get(bias).matmul(matrix));
            gradient.get(weight).scale(weights.get(norm.scale));
            gradient.get(weight).addProduct(gradient.get(bias).reshape(-1, 1), weights.get(norm.shift));
        }
    }
}

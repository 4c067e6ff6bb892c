package io.barcast.forecast.network;

import io.barcast.tensor.Affine;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A linear layer, with the scale and shift of a LayerNorm before it folded in. The result is the same, and it saves two
 * passes over the activations each way. A pass gathers the gradient of the folded weights, which {@link #unfold} turns
 * into that of the parameters.
 */
final class Linear implements Layer {
    private final Parameters weights;
    private final String weight;
    private final String bias;
    private final @Nullable String norm;
    private final Affine affine;

    Linear(Parameters weights, String name, @Nullable String norm, Affine affine) {
        this.weights = weights;
        this.weight = name + ".weight";
        this.bias = name + ".bias";
        this.norm = norm;
        this.affine = affine;
    }

    @Override
    public Tensor apply(Tensor x, Pass pass) {
        pass.record(List.of(x), gradient -> {
            learn(x, gradient, pass);
            return affine.inputGradient(gradient);
        });
        return affine.apply(x);
    }

    /** This layer and GELU, in one kernel unless the way back needs what lies between them. */
    Layer withGelu() {
        return (x, pass) -> pass.learns() ? pass.through(apply(x, pass).gelu()) : affine.applyWithGelu(x);
    }

    /** Adds to the pass's gradient, from an input and the gradient at its output. */
    void learn(Tensor x, Tensor gradient, Pass pass) {
        Scope.run(() -> {
            weightGradient(pass).add(affine.weightGradient(x, gradient));
            biasGradient(pass).add(gradient.sum(0));
        });
    }

    /** The folded weights. */
    Affine affine() {
        return affine;
    }

    Tensor weightGradient(Pass pass) {
        return pass.gradient(weight);
    }

    Tensor biasGradient(Pass pass) {
        return pass.gradient(bias);
    }

    /** Takes in the parameters as they now are. */
    void refresh() {
        Tensor matrix = weights.get(weight);
        if (norm == null) {
            affine.set(matrix, weights.get(bias));
        } else {
            affine.set(
                    matrix.times(weights.get(norm + ".weight")),
                    matrix.matmul(weights.get(norm + ".bias")).plus(weights.get(bias)));
        }
    }

    /** The chain rule through {@link #refresh}, in place. */
    void unfold(Parameters gradient) {
        if (norm != null) {
            Tensor matrix = weights.get(weight);
            gradient.get(norm + ".weight")
                    .assign(gradient.get(weight).times(matrix).sum(0));
            gradient.get(norm + ".bias").assign(gradient.get(bias).matmul(matrix));
            gradient.get(weight).scale(weights.get(norm + ".weight"));
            gradient.get(weight).addProduct(gradient.get(bias).reshape(-1, 1), weights.get(norm + ".bias"));
        }
    }
}

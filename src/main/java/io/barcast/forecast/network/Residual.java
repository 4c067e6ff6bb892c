package io.barcast.forecast.network;

import io.barcast.tensor.Tensor;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * {@code x + dropout(branch(x))}.
 *
 * @param skip picks the input's tokens that the branch's output is added to
 */
record Residual(Layer branch, UnaryOperator<Tensor> skip) implements Layer {

    Residual(Layer branch) {
        this(branch, UnaryOperator.identity());
    }

    @Override
    public Tensor apply(Tensor x, Pass pass) {
        Pass side = pass.branch();
        Tensor change = branch.apply(x, side);
        Optional<Tensor> mask = pass.masks().draw(change);
        pass.record(mask.stream().toList(), gradient -> {
            Tensor atInput = side.backward(mask.map(gradient::times).orElse(gradient));
            skip.apply(atInput).add(gradient);
            return atInput;
        });
        Tensor kept = skip.apply(x);
        return mask.isPresent() ? kept.plusProduct(change, mask.get()) : kept.plus(change);
    }
}

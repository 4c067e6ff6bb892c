package io.barcast.forecast.network;

import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.List;
import java.util.function.UnaryOperator;

/** A part of the network. Activations are matrices with one row for each token, in the order (window, channel, patch). */
interface Layer {
    /** LayerNorm without its scale and shift, which the next {@link Linear} folds into its own weights. */
    Layer STANDARDIZE = (x, pass) -> pass.through(x.standardize());

    /** Computes the output, and tells the pass how to carry a gradient back. */
    Tensor apply(Tensor x, Pass pass);

    static Layer chain(List<Layer> layers) {
        return (input, pass) -> Scope.pipe(
                input,
                layers.stream()
                        .<UnaryOperator<Tensor>>map(layer -> x -> layer.apply(x, pass))
                        .toList());
    }

    static Layer chain(Layer... layers) {
        return chain(List.of(layers));
    }
}

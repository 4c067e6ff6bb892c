package io.barcast.forecast.network;

import io.barcast.forecast.Weights;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * One array of the network's weights.
 *
 * @param entry its name and shape, which are those of the equivalent PyTorch module
 * @param initial draws one starting value
 */
record Parameter(Weights.Entry entry, ToDoubleFunction<SplittableRandom> initial) {
    /** Weight decay applies to matrices, and not to biases or LayerNorms. */
    boolean decays() {
        return entry.shape().length > 1;
    }
}

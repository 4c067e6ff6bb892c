package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.HashMap;
import java.util.Map;

/** One float32 value for each of the network's parameters, on the device: the weights, or their gradient. */
final class Parameters {
    private final Tensor flat;
    private final Map<String, Tensor> byName = new HashMap<>();

    Parameters(Layout layout, Tensor flat) {
        this.flat = flat;
        for (Layout.Parameter parameter : layout.parameters()) {
            byName.put(parameter.name(), Scope.keep(() -> layout.view(flat, parameter)));
        }
    }

    /** A view in the parameter's own shape. */
    Tensor get(String name) {
        return requireNonNull(byName.get(name), name);
    }

    /** All of them, in the layout's order. */
    Tensor flat() {
        return flat;
    }
}

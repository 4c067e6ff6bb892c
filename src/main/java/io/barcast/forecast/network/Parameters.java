package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Weights;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.HashMap;
import java.util.Map;

/** One float32 value for each of the network's weights, on the device: the weights themselves, or their gradient. */
final class Parameters {
    private final Tensor flat;
    private final Map<Parameter, Tensor> views = new HashMap<>();

    Parameters(ParameterLayout layout, Tensor flat) {
        this.flat = flat;
        for (Parameter parameter : layout.parameters()) {
            Weights.Entry entry = parameter.entry();
            views.put(
                    parameter,
                    Scope.keep(() -> flat.narrow(0, layout.offset(parameter), entry.size())
                            .reshape(entry.shape())));
        }
    }

    /** A view in the parameter's own shape. */
    Tensor get(Parameter parameter) {
        return requireNonNull(views.get(parameter));
    }

    Tensor flat() {
        return flat;
    }
}

package io.barcast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.tensor.Precision;
import io.barcast.tensor.Tensor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The network's parameters on the device: float32 masters, and the copy that the blocks compute with. */
final class Weights {
    private final Layout layout;
    private final Precision precision;
    private final Tensor master;
    private final Tensor working;
    private final Map<String, Tensor> byName = new LinkedHashMap<>();

    Weights(Layout layout, float[] values, Precision precision) {
        this.layout = layout;
        this.precision = precision;
        master = Tensor.of(values, values.length);
        working = master.to(precision);
        for (Layout.Parameter parameter : layout.parameters()) {
            Tensor flat = parameter.name().startsWith("blocks.") ? working : master;
            byName.put(parameter.name(), layout.view(flat, parameter).trainable());
        }
    }

    Tensor get(String name) {
        return requireNonNull(byName.get(name), name);
    }

    /** In the layout's order. */
    List<Tensor> all() {
        return List.copyOf(byName.values());
    }

    Layout layout() {
        return layout;
    }

    Precision precision() {
        return precision;
    }

    Tensor master() {
        return master;
    }

    /** The same memory as {@link #master} in float32. */
    Tensor working() {
        return working;
    }
}

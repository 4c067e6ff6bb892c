package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Weights;
import io.barcast.support.Seeds;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Where each parameter lies in one flat vector. Those that decay come first, so that decay applies to one range. */
final class ParameterLayout {
    private final Map<Parameter, Integer> offsets = new LinkedHashMap<>();
    private int size;

    ParameterLayout(List<Parameter> declared) {
        declared.stream()
                .sorted(Comparator.comparing(parameter -> !parameter.decays()))
                .forEachOrdered(parameter -> {
                    offsets.put(parameter, size);
                    size += parameter.entry().size();
                });
    }

    Set<Parameter> parameters() {
        return offsets.keySet();
    }

    List<Weights.Entry> entries() {
        return parameters().stream().map(Parameter::entry).toList();
    }

    int size() {
        return size;
    }

    int decayingSize() {
        return parameters().stream()
                .filter(Parameter::decays)
                .mapToInt(parameter -> parameter.entry().size())
                .sum();
    }

    int offset(Parameter parameter) {
        return requireNonNull(offsets.get(parameter));
    }

    IntStream indices(Parameter parameter) {
        return IntStream.range(
                offset(parameter), offset(parameter) + parameter.entry().size());
    }

    /** Starting weights for a seed, with some parameters left at zero. */
    float[] initialWeights(long seed, List<Parameter> zeros) {
        float[] weights = new float[size];
        for (Parameter parameter : parameters()) {
            if (!zeros.contains(parameter)) {
                SplittableRandom random = Seeds.stream(seed, parameter.entry().name());
                indices(parameter)
                        .forEach(i -> weights[i] = (float) parameter.initial().applyAsDouble(random));
            }
        }
        return weights;
    }
}

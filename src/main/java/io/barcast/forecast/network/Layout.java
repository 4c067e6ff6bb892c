package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Hyperparameters;
import io.barcast.support.Seeds;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Where each of the network's parameters lies in one flat vector. Names and shapes are those of the equivalent PyTorch
 * module. Matrices come first, since only they decay.
 */
public final class Layout {
    /** How a parameter starts. */
    enum Start {
        UNIFORM,
        SMALL_NORMAL,
        ONES,
        ZEROS
    }

    record Parameter(String name, long[] shape, Start start, int fanIn) {
        int size() {
            return Math.toIntExact(Arrays.stream(shape).reduce(1, Math::multiplyExact));
        }

        boolean decays() {
            return shape.length > 1;
        }
    }

    private final List<Parameter> parameters = new ArrayList<>();
    private final Map<String, Integer> offsets = new HashMap<>();
    private final int size;

    public Layout(Hyperparameters settings) {
        int width = settings.network().width();
        linear("embed", settings.network().patch(), width);
        add("position", Start.SMALL_NORMAL, 0, settings.patches(), 1, width);
        add("identity", Start.SMALL_NORMAL, 0, settings.inputChannels(), width);
        for (int layer = 0; layer < settings.network().layers(); layer++) {
            String block = "blocks." + layer;
            for (String attention : List.of(block + ".channel", block + ".time")) {
                norm(attention + ".norm", width);
                linear(attention + ".qkv", width, 3 * width);
                linear(attention + ".out", width, width);
            }
            norm(block + ".norm", width);
            linear(block + ".up", width, 4 * width);
            linear(block + ".down", 4 * width, width);
        }
        norm("norm", width);
        linear("hidden", width, settings.network().headWidth());
        linear("output", settings.network().headWidth(), settings.outputs());

        parameters.sort(Comparator.comparing(parameter -> !parameter.decays()));
        int offset = 0;
        for (Parameter parameter : parameters) {
            offsets.put(parameter.name(), offset);
            offset += parameter.size();
        }
        size = offset;
    }

    public int size() {
        return size;
    }

    /** Whether these weights answer zero whatever they are asked, as a robust model's do until training improves on that. */
    public boolean isSilent(float[] weights) {
        return parameters.stream()
                .filter(parameter -> parameter.name().startsWith("output."))
                .allMatch(parameter -> IntStream.range(offset(parameter), offset(parameter) + parameter.size())
                        .allMatch(i -> weights[i] == 0));
    }

    /** Whether weights of one layout can stand in the other. */
    public boolean matches(Layout other) {
        return parameters.size() == other.parameters.size()
                && IntStream.range(0, parameters.size())
                        .allMatch(i -> Arrays.equals(
                                parameters.get(i).shape(),
                                other.parameters.get(i).shape()));
    }

    /** Starting weights, drawn as PyTorch draws them. With {@code silent}, the network starts by answering zero. */
    float[] initialWeights(long seed, boolean silent) {
        float[] weights = new float[size];
        for (Parameter parameter : parameters) {
            SplittableRandom random = Seeds.stream(seed, parameter.name());
            Start start = silent && parameter.name().startsWith("output.") ? Start.ZEROS : parameter.start();
            for (int i = offset(parameter), end = i + parameter.size(); i < end; i++) {
                weights[i] = (float)
                        switch (start) {
                            case UNIFORM -> random.nextDouble(-1, 1) / Math.sqrt(parameter.fanIn());
                            case SMALL_NORMAL -> 0.02 * Seeds.normal(random);
                            case ONES -> 1;
                            case ZEROS -> 0;
                        };
            }
        }
        return weights;
    }

    List<Parameter> parameters() {
        return parameters;
    }

    int offset(Parameter parameter) {
        return requireNonNull(offsets.get(parameter.name()));
    }

    /** The length of the vector's front part, which decays. */
    int decayingSize() {
        return parameters.stream()
                .filter(Parameter::decays)
                .mapToInt(Parameter::size)
                .sum();
    }

    /** A parameter's part of a flat vector, in its own shape. */
    Tensor view(Tensor flat, Parameter parameter) {
        return flat.narrow(0, offset(parameter), parameter.size()).reshape(parameter.shape());
    }

    private void linear(String name, int in, int out) {
        add(name + ".weight", Start.UNIFORM, in, out, in);
        add(name + ".bias", Start.UNIFORM, in, out);
    }

    private void norm(String name, int width) {
        add(name + ".weight", Start.ONES, 0, width);
        add(name + ".bias", Start.ZEROS, 0, width);
    }

    private void add(String name, Start start, int fanIn, long... shape) {
        parameters.add(new Parameter(name, shape, start, fanIn));
    }
}

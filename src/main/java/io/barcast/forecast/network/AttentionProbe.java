package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Attention;
import io.barcast.forecast.Encoder;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Windows;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs a network once more, and adds up its attention weights on the way. */
final class AttentionProbe {
    private final Runner runner;
    private final Hyperparameters settings;
    private final Map<String, double[]> totals = new HashMap<>();

    AttentionProbe(Runner runner) {
        this.runner = runner;
        this.settings = runner.settings();
    }

    Attention summarize(Windows windows, Encoder encoder) {

        for (int from = 0; from < windows.size(); from += runner.microBatch()) {
            Windows part = windows.slice(from, Math.min(from + runner.microBatch(), windows.size()));
            Scope.run(() -> runner.network()
                    .forward(
                            encoder.inputs(part),
                            Pass.forecasting((name, weights) -> add(name, weights, part.size()))));
        }
        return new Attention(
                windows.size(),
                settings.channelNames(),
                settings.network().patch(),
                layers(".time", windows.size()),
                layers(".channel", windows.size()));
    }

    /** The last block works out only the newest patch, so that is the one to read in every block. */
    private void add(String name, Supplier<Tensor> weights, int windows) {
        float[] means = Scope.read(() -> weights.get().to(Precision.FLOAT32).mean(0));
        double[] total = totals.computeIfAbsent(name, unused -> new double[means.length]);
        Arrays.setAll(total, key -> total[key] + (double) windows * means[key]);
    }

    private List<double[]> layers(String kind, int windows) {
        return IntStream.range(0, settings.network().layers())
                .mapToObj(layer -> Arrays.stream(requireNonNull(totals.get("blocks." + layer + kind)))
                        .map(total -> total / windows)
                        .toArray())
                .toList();
    }
}

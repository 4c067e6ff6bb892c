package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.forecast.Attention;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Windows;
import io.barcast.forecast.network.SelfAttention.Axis;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Runs a network on some windows, and averages its attention weights. */
final class AttentionProbe {
    /** For each axis, each block's sum over the windows. */
    private final Map<Axis, SortedMap<Integer, double[]>> totals = new EnumMap<>(Axis.class);

    Attention summarize(LoadedNetwork network, Windows windows, Encoder encoder) {
        for (int from = 0; from < windows.size(); from += network.microBatch()) {
            Windows part = windows.slice(from, Math.min(from + network.microBatch(), windows.size()));
            Pass.Watcher watcher = (block, axis, weights) -> add(block, axis, weights, part.size());
            Scope.run(() -> network.forward(encoder.inputs(part), Pass.forecasting(network, watcher)));
        }
        Hyperparameters settings = network.settings();
        int count = windows.size();
        return new Attention(
                count,
                settings.channelNames(),
                settings.network().patch(),
                means(Axis.TIME, count),
                means(Axis.CHANNELS, count));
    }

    private void add(int block, Axis axis, Supplier<Tensor> weights, int windows) {
        float[] means = Scope.read(() -> weights.get().to(Precision.FLOAT32).mean(0));
        double[] total = totals.computeIfAbsent(axis, unused -> new TreeMap<>())
                .computeIfAbsent(block, unused -> new double[means.length]);
        Arrays.setAll(total, key -> total[key] + (double) windows * means[key]);
    }

    private List<double[]> means(Axis axis, int windows) {
        return requireNonNull(totals.get(axis)).values().stream()
                .map(block -> Arrays.stream(block).map(total -> total / windows).toArray())
                .toList();
    }
}

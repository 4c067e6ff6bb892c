package io.barcast.forecast.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Overrides;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Safetensors;
import io.barcast.forecast.Weights;
import io.barcast.support.Json;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import io.barcast.tensor.Torch;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The network, its gradients and its optimizer against PyTorch. {@code -Doracle=FOLDER} checks other shapes. */
class NetworkOracleTest {
    private record Case(
            Overrides overrides,
            int steps,
            double rate,
            double loss,
            float[] inputs,
            float[] actual,
            float[] outputs) {}

    private Preset preset;
    private Case expected;
    private Hyperparameters settings;
    private ParameterLayout layout;

    @ParameterizedTest
    @EnumSource(names = {"HELIOS", "NOVA"})
    void float32OutputsAndGradientsMatch(Preset preset) throws IOException {
        try (LoadedNetwork runner = open(preset, Precision.FLOAT32)) {
            assertThat(error(runner.outputs(expected.inputs()), expected.outputs(), 0, expected.outputs().length))
                    .isLessThan(1e-4);

            var learner = new Learner(runner, 0);
            Tensor gradient = learner.findGradient(0, windows(), this::slice);
            assertThat(learner.takeLoss()).isCloseTo(expected.loss(), withinPercentage(0.01));
            assertEachParameter(Scope.read(() -> gradient), read("gradients"), 1e-4);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HELIOS", "NOVA"})
    void tenClippedStepsMatchAdamW(Preset preset) throws IOException {
        try (LoadedNetwork runner = open(preset, Precision.FLOAT32)) {
            var learner = new Learner(runner, 0);
            for (int step = 0; step < expected.steps(); step++) {
                learner.step(step, windows(), this::slice, expected.rate());
            }
            float[] moved = Scope.read(runner.weights()::flat);
            float[] wanted = read("stepped");
            assertThat(error(moved, wanted, 0, moved.length)).isLessThan(1e-4);

            // The change itself, in which a missing decay or a misplaced epsilon is not drowned by the start.
            float[] start = read("weights");
            for (int i = 0; i < start.length; i++) {
                moved[i] -= start[i];
                wanted[i] -= start[i];
            }
            assertThat(error(moved, wanted, 0, layout.decayingSize())).isLessThan(1e-3);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HELIOS", "NOVA"})
    void bfloat16OutputsAreWithinTwoPercentAndGradientsFlow(Preset preset) throws IOException {
        try (LoadedNetwork runner = open(preset, Precision.BFLOAT16)) {
            assertThat(error(runner.outputs(expected.inputs()), expected.outputs(), 0, expected.outputs().length))
                    .isStrictlyBetween(1e-5, 0.02);

            var learner = new Learner(runner, 0);
            assertEachParameter(
                    Scope.read(() -> learner.findGradient(0, windows(), this::slice)), read("gradients"), 0.05);
        }
    }

    @Test
    void bfloat16GradientsHoldUpOverThousandsOfTokens() throws IOException {
        try (LoadedNetwork runner = open(Preset.HELIOS, Precision.BFLOAT16)) {
            var learner = new Learner(runner, 0);
            Batch once = slice(0, windows());
            int copies = 1000 / once.size();
            var many = new Batch(
                    copies * once.size(),
                    repeat(once.inputs(), copies),
                    repeat(once.residuals(), copies),
                    repeat(once.spreads(), copies));

            assertEachParameter(
                    Scope.read(
                            () -> learner.findGradient(0, 1, (from, to) -> many).times(1.0 / many.size())),
                    read("gradients"),
                    0.05);
        }
    }

    private static float[] repeat(float[] values, int copies) {
        FloatBuffer repeated = FloatBuffer.allocate(copies * values.length);
        IntStream.range(0, copies).forEach(unused -> repeated.put(values));
        return repeated.array();
    }

    @Test
    void thePresetsHaveThePyTorchModulesParameterCounts() {
        assertThat(new Network(Preset.HELIOS.defaults()).layout().size()).isEqualTo(2_420_935);
        assertThat(new Network(Preset.NOVA.defaults()).layout().size()).isEqualTo(34_222_627);
    }

    @Test
    void weightsSurviveSafetensors() {
        ParameterLayout small = new Network(Samples.tiny(Preset.HELIOS)).layout();
        var weights = new Weights(small.entries(), small.initialWeights(3, List.of()));

        assertThat(Safetensors.of(weights, Map.of("note", "é"))
                        .read(small.entries())
                        .values())
                .isEqualTo(weights.values());
    }

    private LoadedNetwork open(Preset chosen, Precision precision) throws IOException {
        preset = chosen;
        expected = Json.read(Files.readString(file(".json")), Case.class);
        settings = preset.defaults().with(expected.overrides());
        layout = new Network(settings).layout();
        return new LoadedNetwork(settings, read("weights"), Torch.choose(null, precision, 2));
    }

    private Path file(String suffix) {
        String folder = System.getProperty("oracle");
        return folder == null ? Oracle.file(preset.label() + suffix) : Path.of(folder, preset.label() + suffix);
    }

    private float[] read(String what) throws IOException {
        return new Safetensors(Files.readAllBytes(file("-" + what + ".safetensors")))
                .read(layout.entries())
                .values();
    }

    private int windows() {
        return expected.actual().length / settings.targets().size();
    }

    private Batch slice(int from, int to) {
        int size = settings.inputChannels() * settings.context();
        float[] residuals = new float[(to - from) * settings.outputs()];
        for (int i = 0; i < residuals.length; i++) {
            residuals[i] = expected.actual()[
                    (from * settings.outputs() + i) / settings.quantiles().size()];
        }
        float[] spreads = new float[(to - from) * settings.targets().size()];
        Arrays.fill(spreads, 1);
        return new Batch(to - from, Arrays.copyOfRange(expected.inputs(), from * size, to * size), residuals, spreads);
    }

    private void assertEachParameter(float[] actual, float[] wanted, double tolerance) {
        for (Parameter parameter : layout.parameters()) {
            int from = layout.offset(parameter);
            assertThat(error(actual, wanted, from, from + parameter.entry().size()))
                    .as(parameter.entry().name())
                    .isLessThan(tolerance);
        }
    }

    /** The length of the difference over the length of what is wanted. */
    private static double error(float[] actual, float[] wanted, int from, int to) {
        double difference = IntStream.range(from, to)
                .mapToDouble(i -> Math.pow(actual[i] - wanted[i], 2))
                .sum();
        return Math.sqrt(difference
                / IntStream.range(from, to)
                        .mapToDouble(i -> Math.pow(wanted[i], 2))
                        .sum());
    }
}

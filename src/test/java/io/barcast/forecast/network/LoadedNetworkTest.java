package io.barcast.forecast.network;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Torch;
import io.barcast.testing.Samples;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadedNetworkTest {
    /** Sizes that divide no vector's length, so that a row which fell to scalar code would show. */
    @ParameterizedTest
    @CsvSource({"HELIOS, FLOAT32", "HELIOS, BFLOAT16", "NOVA, FLOAT32", "NOVA, BFLOAT16"})
    void aWindowsOutputsDoNotDependOnItsPlaceInThePass(Preset preset, Precision precision) {
        Hyperparameters settings = Samples.override(
                preset.defaults(), "{\"width\": 42, \"heads\": 3, \"layers\": 2, \"headWidth\": 11, \"context\": 140}");
        int size = settings.inputChannels() * settings.context();
        try (var runner = new LoadedNetwork(
                settings,
                new Network(settings).layout().initialWeights(1, List.of()),
                Torch.choose(null, precision, 1))) {
            var random = new Random(1);
            float[] inputs = new float[runner.microBatch() * size];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = (float) random.nextGaussian();
            }

            assertThat(runner.outputs(rotated(inputs, 5 * size)))
                    .isEqualTo(rotated(runner.outputs(inputs), 5 * settings.outputs()));
        }
    }

    private static float[] rotated(float[] values, int by) {
        return FloatBuffer.allocate(values.length)
                .put(values, by, values.length - by)
                .put(values, 0, by)
                .array();
    }
}

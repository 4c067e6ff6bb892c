package io.barcast.tensor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AffineTest {
    private final Random random = new Random(1);

    /** OneDNN's kernels serve x86 and the plain ones all other hardware, so only this test sees both. */
    @ParameterizedTest
    @CsvSource({"FLOAT32, 7, 40, 1e-5", "FLOAT32, 40, 7, 1e-5", "BFLOAT16, 7, 40, 0.01", "BFLOAT16, 40, 7, 0.01"})
    void bothKindsOfKernelGiveWhatTheFormulaGives(Precision precision, int inputs, int outputs, double tolerance) {
        try (Scope unused = Scope.open(DeviceKind.CPU)) {
            Tensor weight = normal(outputs, inputs);
            Tensor bias = normal(1, outputs).reshape(-1);
            Tensor x = normal(50, inputs);
            Tensor gradient = normal(50, outputs);
            Tensor result = x.matmul(weight.transposed()).plus(bias);

            for (boolean oneDnn : List.of(false, Torch.hasOneDnn(precision))) {
                var affine = new Affine(inputs, outputs, precision, oneDnn);
                Scope.run(() -> affine.set(weight.times(3), bias.times(3)));
                Scope.run(() -> affine.set(weight, bias));

                assertThat(List.of(
                                error(affine.apply(x.to(precision)), result),
                                error(
                                        affine.applyWithGelu(x.to(precision)),
                                        result.gelu().result()),
                                error(affine.inputGradient(gradient.to(precision)), gradient.matmul(weight)),
                                error(
                                        affine.weightGradient(x.to(precision), gradient.to(precision)),
                                        gradient.transposed().matmul(x))))
                        .allSatisfy(error -> assertThat(error).isLessThan(tolerance));
            }
        }
    }

    private Tensor normal(int rows, int columns) {
        float[] values = new float[rows * columns];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return Tensor.of(values, rows, columns);
    }

    private static double error(Tensor actual, Tensor wanted) {
        Tensor difference = actual.to(Precision.FLOAT32).minus(wanted);
        return Math.sqrt(
                Scope.read(() -> difference
                        .times(difference)
                        .sum()
                        .dividedBy(wanted.times(wanted).sum()))[0]);
    }
}

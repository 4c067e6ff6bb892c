package io.barcast.forecast.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.forecast.DivergedException;
import io.barcast.forecast.Fit;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Recipe;
import io.barcast.forecast.Splits;
import io.barcast.forecast.TrainingSet;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Progress;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import io.barcast.tensor.Torch;
import io.barcast.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
    private Checkpoints checkpoints = Checkpoints.NONE;

    private Trainer.Trained train(String overrides, Recipe recipe, double pattern, long seed) {
        Hyperparameters settings = Samples.override(Samples.tiny(Preset.HELIOS), overrides);
        GeneratedMarket market = Samples.market(Interval.FIVE_MINUTES, pattern);
        var data = new TrainingSet(settings, Splits.resolve(null, null, market.range()), false, List.of());
        Stream.of("A", "B", "C").map(market::bars).forEach(data::add);
        return new Trainer(Fit.of(data, recipe, seed), null, seed, Progress.NONE)
                .train(Torch.choose(null, null, 2), checkpoints, point -> {});
    }

    @ParameterizedTest
    @EnumSource
    void aPlantedPatternIsLearned(Recipe recipe) {
        LearningCurve curve = train("{\"maxSteps\": 300, \"stride\": 10, \"validationWindows\": 2000}", recipe, 0.8, 1)
                .curve();

        double best = curve.points().stream()
                .mapToDouble(LearningCurve.Point::validationLoss)
                .min()
                .orElseThrow();
        assertThat(best).isLessThan(0.92 * curve.points().get(0).validationLoss());
        assertThat(curve.windowsPerSecond()).isPositive();
    }

    @Test
    void theSameSeedGivesTheSameWeightsToTheBitWithDropoutOn() {
        float[] weights = train("{}", Recipe.PAPER, 0.5, 1).weights();

        assertThat(train("{}", Recipe.PAPER, 0.5, 1).weights()).isEqualTo(weights);
        assertThat(train("{}", Recipe.PAPER, 0.5, 2).weights()).isNotEqualTo(weights);
        assertThat(train("{\"dropout\": 0}", Recipe.PAPER, 0.5, 1).weights()).isNotEqualTo(weights);
    }

    @ParameterizedTest
    @EnumSource
    void aRunResumedFromAnyPauseEndsWithTheSameWeights(Recipe recipe) {
        List<byte[]> saved = new ArrayList<>();
        var from = new AtomicReference<byte[]>();
        checkpoints = new Checkpoints() {
            @Override
            public Optional<TrainingState> restore() {
                try {
                    return from.get() == null
                            ? Optional.empty()
                            : TrainingState.read(new ByteArrayInputStream(from.get()), "bars");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }

            @Override
            public void offer(Supplier<TrainingState> state) {
                try {
                    saved.add(state.get().open("bars").readAllBytes());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
        String threeShortEpochs = "{\"maxSteps\": 8, \"stride\": 150}";
        Trainer.Trained unbroken = train(threeShortEpochs, recipe, 0.8, 1);

        assertThat(List.copyOf(saved)).hasSize(8 + 3).allSatisfy(state -> {
            from.set(state);
            Trainer.Trained resumed = train(threeShortEpochs, recipe, 0.8, 1);
            assertThat(resumed.weights()).isEqualTo(unbroken.weights());
            assertThat(resumed.curve().points()).isEqualTo(unbroken.curve().points());
        });
    }

    @Test
    void harmfulTrainingStopsEarlyAndKeepsTheUntrainedState() {
        Trainer.Trained trained = train(
                "{\"maxSteps\": 5000, \"learningRate\": 3, \"warmupSteps\": 0, \"patience\": 2, \"stride\": 200}",
                Recipe.ROBUST,
                0,
                1);

        assertThat(trained.curve().stoppedEarly()).isTrue();
        assertThat(trained.curve().points()).hasSize(3);
        assertThat(trained.curve().bestStep()).isZero();
        assertThat(trained.validationOutputs()).containsOnly(0);
    }

    @Test
    void aDivergingRunFailsAndNamesTheCure() {
        assertThatThrownBy(() -> train("{\"learningRate\": 1000, \"weightDecay\": 10}", Recipe.ROBUST, 0, 1))
                .isInstanceOf(DivergedException.class)
                .hasMessageContaining("overrides.learningRate");
    }

    @Test
    void dropoutDropsItsShareAndKeepsTheMean() {
        try (Scope unused = Scope.open(DeviceKind.CPU)) {
            Dropout.Masks dropout = new Dropout(0.25, 40_000, Precision.FLOAT32, 1).masks(new SplittableRandom(1));
            Tensor like = Tensor.zeros(40_000);
            float[] first = Scope.read(() -> dropout.draw(like).orElseThrow());

            assertThat(first)
                    .containsOnly(0, 1 / 0.75f)
                    .isNotEqualTo(Scope.read(() -> dropout.draw(like).orElseThrow()));
            assertThat(IntStream.range(0, first.length)
                            .filter(i -> first[i] == 0)
                            .count())
                    .isBetween(9_700L, 10_300L);
        }
    }
}

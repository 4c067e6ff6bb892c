package io.barcast.forecast.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.forecast.Checkpoints;
import io.barcast.forecast.DivergedException;
import io.barcast.forecast.FitResult;
import io.barcast.forecast.Forecaster;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.LearningCurve;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Runs;
import io.barcast.forecast.Splits;
import io.barcast.forecast.TrainingSet;
import io.barcast.forecast.model.Recipe;
import io.barcast.forecast.prior.Prior;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import io.barcast.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainerTest {
    private Checkpoints checkpoints = Runs.NO_CHECKPOINTS;

    private final List<LearningCurve.Point> heard = new ArrayList<>();

    private static float[] weights(FitResult fit) {
        return fit.forecaster().save().weights().values();
    }

    private FitResult train(String overrides, Recipe recipe, double pattern, long seed) {
        Hyperparameters settings = Samples.override(Samples.tiny(Preset.HELIOS), overrides);
        GeneratedMarket market = Samples.market(Interval.FIVE_MINUTES, pattern);
        var data = new TrainingSet(settings, Splits.resolve(null, null, market.range()), false, List.of());
        Stream.of("A", "B", "C").map(market::bars).forEach(data::add);
        heard.clear();
        return Recipe.kindOf(recipe).fit(Runs.of(data, seed, Runs.TWO_THREADS, heard::add, checkpoints));
    }

    @ParameterizedTest
    @EnumSource(names = {"ROBUST", "PAPER"})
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
        float[] weights = weights(train("{}", Recipe.PAPER, 0.5, 1));

        assertThat(weights(train("{}", Recipe.PAPER, 0.5, 1))).isEqualTo(weights);
        assertThat(weights(train("{}", Recipe.PAPER, 0.5, 2))).isNotEqualTo(weights);
        assertThat(weights(train("{\"dropout\": 0}", Recipe.PAPER, 0.5, 1))).isNotEqualTo(weights);
    }

    @ParameterizedTest
    @EnumSource(names = {"ROBUST", "PAPER"})
    void aRunResumedFromAnyPauseEndsWithTheSameWeights(Recipe recipe) {
        List<byte[]> saved = new ArrayList<>();
        var from = new AtomicReference<byte[]>();
        checkpoints =
                new Checkpoints("bars", () -> Optional.ofNullable(from.get()).map(ByteArrayInputStream::new), state -> {
                    try {
                        saved.add(state.get().readAllBytes());
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
        String threeShortEpochs = "{\"maxSteps\": 8, \"stride\": 150}";
        FitResult unbroken = train(threeShortEpochs, recipe, 0.8, 1);

        assertThat(List.copyOf(saved)).hasSize(8 + 3).allSatisfy(state -> {
            from.set(state);
            FitResult resumed = train(threeShortEpochs, recipe, 0.8, 1);
            assertThat(weights(resumed)).isEqualTo(weights(unbroken));
            assertThat(resumed.curve().points())
                    .isEqualTo(unbroken.curve().points())
                    .isEqualTo(heard);
        });
    }

    @Test
    void harmfulTrainingStopsEarlyAndKeepsTheUntrainedState() {
        FitResult trained = train(
                "{\"maxSteps\": 5000, \"learningRate\": 3, \"warmupSteps\": 0, \"patience\": 2, \"stride\": 200}",
                Recipe.ROBUST,
                0,
                1);

        assertThat(trained.curve().stoppedEarly()).isTrue();
        assertThat(trained.curve().points()).hasSize(3);
        assertThat(trained.curve().bestStep()).isZero();
        assertThat(trained.forecaster().givesSignals()).isFalse();
        Forecaster prior = trained.forecaster().unchangedBase().orElseThrow();
        assertThat(prior).isInstanceOf(Prior.class);
        assertThat(prior.predict(trained.validation(), Runs.TWO_THREADS, share -> {}))
                .isEqualTo(trained.forecasts());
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

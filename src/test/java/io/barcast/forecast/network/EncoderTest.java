package io.barcast.forecast.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.barcast.feature.Features;
import io.barcast.forecast.Baselines;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Runs;
import io.barcast.forecast.Scorecard;
import io.barcast.forecast.Scorer;
import io.barcast.forecast.Scores;
import io.barcast.forecast.Span;
import io.barcast.forecast.Splits;
import io.barcast.forecast.TrainingRun;
import io.barcast.forecast.TrainingSet;
import io.barcast.forecast.Windows;
import io.barcast.forecast.model.ModelCard;
import io.barcast.forecast.model.Recipe;
import io.barcast.forecast.prior.Prior;
import io.barcast.forecast.prior.PriorKind;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EncoderTest {
    private Bars bars;
    private ModelCard card;
    private TrainingSet data;
    private Prior prior;
    private Encoder encoder;

    private void fit(Preset preset, Recipe recipe) {
        Hyperparameters settings = preset.defaults();
        GeneratedMarket market = Samples.market(settings.interval(), 0.2);
        Splits splits = Splits.resolve(null, null, market.range());
        bars = market.bars("A");
        data = new TrainingSet(settings, splits, recipe.scalesBySymbol(preset), List.of());
        assertThat(data.add(bars)).isEmpty();
        fit(preset, recipe, splits);
    }

    private void fit(Preset preset, Recipe recipe, Splits splits) {
        TrainingRun run = Runs.of(data);
        prior = recipe == Recipe.ROBUST ? new PriorKind().choose(run).prior() : null;
        encoder = new Encoder(data.settings(), prior);
        card = ModelCard.read(Json.write(new ModelCard(
                ModelCard.FORMAT,
                preset,
                recipe,
                data.settings(),
                1,
                List.of("A"),
                List.of(),
                splits,
                splits.train().to(),
                splits.validation().to(),
                run.baselines(),
                null,
                data.scales(),
                0,
                true,
                ExchangeCalendar.NYSE)));
    }

    private Windows windows(Bars from, int... anchors) {
        Windows windows = Windows.of(card.series(from, List.of()), anchors);
        return prior == null ? windows : prior.scaled(windows);
    }

    private float[] inputs(Bars from, int anchor) {
        return encoder.inputs(Windows.of(card.series(from, List.of()), new int[] {anchor}));
    }

    @ParameterizedTest
    @CsvSource({"HELIOS,ROBUST,A", "HELIOS,PAPER,A", "NOVA,ROBUST,A", "NOVA,PAPER,A", "NOVA,PAPER,UNSEEN"})
    void noInputDependsOnALaterBar(Preset preset, Recipe recipe, String symbol) {
        fit(preset, recipe);
        Bars history = Samples.market(bars.interval(), 0.2).bars(symbol);
        var random = new SplittableRandom(1);
        int first = card.settings().leastHistory() - 1;

        IntStream.concat(IntStream.of(first), random.ints(10, first, history.size()))
                .forEach(t -> {
                    IntToDoubleFunction later = i -> i > t ? random.nextDouble(0.5, 2) : 1;
                    assertThat(inputs(Samples.scaled(history, later, later), t)).isEqualTo(inputs(history, t));
                    assertThat(inputs(history.slice(0, t + 1), t)).isEqualTo(inputs(history, t));
                });
    }

    @ParameterizedTest
    @CsvSource({"HELIOS,ROBUST", "HELIOS,PAPER", "NOVA,ROBUST", "NOVA,PAPER"})
    void inputsAreTheSameInTrainingAfterASplitAndFromRecentBarsAlone(Preset preset, Recipe recipe) {
        fit(preset, recipe);
        Span span = data.validation().get(0);
        int anchor = span.first();
        float[] trained = encoder.inputs(Windows.of(span.series(), new int[] {anchor}));
        int start =
                recipe.scalesBySymbol(preset) ? 0 : anchor - card.settings().leastHistory() - Features.SETTLING_BARS;

        assertThat(inputs(bars.slice(start, anchor + 1), anchor - start)).containsExactly(trained, within(1e-4f));
        assertThat(inputs(Samples.scaled(bars, i -> 0.125, i -> 8), anchor)).containsExactly(trained, within(1e-4f));
    }

    @Test
    void symbolScalingSurvivesHistoryAddedBeforeItsOrigin() {
        fit(Preset.NOVA, Recipe.PAPER);
        data = new TrainingSet(card.settings(), card.splits(), true, List.of());
        data.add(bars.slice(100, bars.size()));
        fit(Preset.NOVA, Recipe.PAPER, card.splits());

        assertThat(inputs(bars, 1400)).containsExactly(inputs(bars.slice(100, bars.size()), 1300), within(1e-4f));
    }

    @ParameterizedTest
    @CsvSource({"HELIOS,ROBUST", "HELIOS,PAPER", "NOVA,ROBUST", "NOVA,PAPER"})
    void outputsWithNoLossDecodeToWhatHappened(Preset preset, Recipe recipe) {
        fit(preset, recipe);
        Windows windows = windows(bars, 900);
        Batch batch = encoder.batch(windows);
        float[] perfect = new float[batch.residuals().length];
        for (int i = 0; i < perfect.length; i++) {
            perfect[i] = batch.residuals()[i] / batch.spreads()[i / 7];
        }

        assertThat(encoder.loss(windows, perfect)).isCloseTo(0, within(1e-6));
        assertThat((double) encoder.forecasts(windows, perfect)[card.settings().lastMedian()])
                .isCloseTo(Math.log(bars.close()[900 + card.settings().horizon()] / bars.close()[900]), within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(names = {"ROBUST", "PAPER"})
    void quantilesAreFiniteAndOrderedEvenForAFlatWindowOrAHugeGap(Recipe recipe) {
        fit(Preset.HELIOS, recipe);
        double[] prices = new double[4 * 300];
        Arrays.fill(prices, 50);
        for (Bars odd : List.of(Samples.daily(prices), Samples.scaled(bars, i -> i > 290 ? 0.1 : 1, i -> 0))) {
            Windows windows = windows(odd, 299);

            assertThat(encoder.inputs(windows))
                    .doesNotContain(Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY);
            assertThat(encoder.forecasts(windows, new float[] {3, -40, 1, 0, -1, 2, -2}))
                    .isSorted()
                    .doesNotContain(Float.NaN);
        }
    }

    @Test
    void anUntrainedRobustModelForecastsNoMoveAndAWiderNight() {
        fit(Preset.HELIOS, Recipe.ROBUST);
        Windows windows = windows(bars, 10 * 78 + 45, 10 * 78 + 77);

        float[] forecasts = encoder.forecasts(windows, new float[14]);

        assertThat(new float[] {forecasts[3], forecasts[10]}).containsOnly(0);
        assertThat(forecasts[13] - forecasts[7]).isGreaterThan(2 * (forecasts[6] - forecasts[0]));
    }

    @Test
    void thePriorForecastsWhatANetworkOfZeroOutputsDoes() {
        fit(Preset.ORION, Recipe.ROBUST);
        int[] anchors = {400, 900, 1300};

        assertThat(prior.predict(Windows.of(card.series(bars, List.of()), anchors), Runs.TWO_THREADS, share -> {}))
                .isEqualTo(encoder.forecasts(windows(bars, anchors), new float[3 * 35]));
    }

    @Test
    void theZScoredLossIsThePaperRecipesOwn() {
        Hyperparameters settings = Samples.override(Preset.ORION.defaults(), "{\"targets\": [5]}");
        GeneratedMarket market = Samples.market(Interval.DAY, 0);
        data = new TrainingSet(settings, Splits.resolve(null, null, market.range()), false, List.of());
        data.add(market.bars("A"));
        encoder = new Encoder(settings, null);
        Windows windows = Windows.sample(data.validation(), 100, new SplittableRandom(1));
        float[] outputs = new float[7 * windows.size()];
        var scorer = new Scorer(settings, Baselines.fit(data, null));
        Scores scores = Scorecard.of(scorer, windows, encoder.forecasts(windows, outputs), Map.of())
                .scores();

        assertThat(scores.zScoredPinball()).isCloseTo(encoder.loss(windows, outputs), withinPercentage(0.001));
    }

    @Test
    void theScoringUnitIsTheContextsDecayingMeanMove() {
        fit(Preset.HELIOS, Recipe.ROBUST);
        double total = 0;
        double weights = 0;
        for (int age = 0; age < 199; age++) {
            total +=
                    Math.pow(0.5, age / 78.0) * Math.abs(Math.log(bars.close()[3000 - age] / bars.close()[2999 - age]));
            weights += Math.pow(0.5, age / 78.0);
        }

        assertThat(card.series(bars, List.of()).unit(3000)).isCloseTo(total / weights, withinPercentage(1e-4));
    }

    @Test
    void theRandomWalkIsCalibratedOnItsOwnBarsAndTheSeasonalBaselineBeatsIt() {
        fit(Preset.HELIOS, Recipe.ROBUST);
        Windows all = Windows.sample(data.training(), Integer.MAX_VALUE, new SplittableRandom(1));
        float[] randomWalk = new float[7 * all.size()];
        for (int i = 0; i < randomWalk.length; i++) {
            randomWalk[i] =
                    (float) (card.baselines().randomWalk()[i % 7] * all.series()[i / 7].unit(all.anchors()[i / 7]));
        }

        Scores scores = Scorecard.of(new Scorer(card.settings(), card.baselines()), all, randomWalk, Map.of())
                .scores();

        assertThat(scores.pinball()).isCloseTo(scores.randomWalkPinball(), within(1e-6));
        assertThat(scores.seasonalPinball()).isLessThan(0.95 * scores.randomWalkPinball());
        assertThat(scores.coverage())
                .zipSatisfy(
                        scores.quantiles(), (share, level) -> assertThat(share).isCloseTo(level, within(0.001)));
    }
}

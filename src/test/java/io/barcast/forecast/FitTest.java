package io.barcast.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.forecast.prior.Prior;
import io.barcast.forecast.prior.PriorKind;
import io.barcast.market.Bars;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.market.Resampling;
import io.barcast.support.Json;
import io.barcast.tensor.Compute;
import io.barcast.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    private static TrainingSet data(Preset preset, String overrides, UnaryOperator<Bars> change) {
        Hyperparameters settings = Samples.override(preset.defaults(), overrides);
        GeneratedMarket market = Samples.market(Interval.DAY, 0);
        var data = new TrainingSet(settings, Splits.resolve(null, null, market.range()), false, List.of());
        IntStream.range(0, 12).mapToObj(i -> market.bars("S" + i)).map(change).forEach(data::add);
        return data;
    }

    private static Scores priorScores(TrainingSet data) {
        TrainingRun run = Runs.of(data);
        FitResult fit = new PriorKind().fit(run);
        return Scorecard.of(new Scorer(data.settings(), run.baselines()), fit.validation(), fit.forecasts(), Map.of())
                .scores();
    }

    /** Every 63rd bar opens 10% up or down. */
    private static Bars withEarnings(Bars bars) {
        var random = new SplittableRandom(bars.symbol().hashCode());
        int day = random.nextInt(63);
        double[] factor = {1};
        return Samples.scaled(
                bars, bar -> factor[0] *= bar % 63 != day ? 1 : random.nextBoolean() ? 1.1 : 1 / 1.1, bar -> 1);
    }

    @ParameterizedTest
    @CsvSource({"ORION, 0.985", "VEGA, 0.8"})
    void theLearnedScaleForeseesQuarterlyGaps(Preset preset, double atMost) {
        Scores learned = priorScores(data(preset, "{}", FitTest::withEarnings));
        Scores plain = priorScores(data(preset, "{\"learnedScale\": false}", FitTest::withEarnings));

        assertThat(learned.relativeLoss()).isLessThan(atMost);
        assertThat(learned.coverageError()).isLessThan(0.06);
        assertThat(plain.relativeLoss()).isCloseTo(1, within(0.01));
    }

    @Test
    void volatilityIsTheRootMeanSquareOfTheNextReturns() {
        double[] closes = {100, 102, 101, 101, 104, 90};

        // numpy.sqrt(numpy.mean(numpy.diff(numpy.log(closes[:5])) ** 2))
        assertThat(Math.exp(Target.VOLATILITY.outcome(i -> closes[i], 0, 4))).isCloseTo(0.0183437120, within(1e-9));
    }

    @Test
    void ranksAreCorrelatedWithinEachBarWithTiesSharingARank() {
        var ranks = new RankCorrelation();
        double[] medians = {1, 2, 2, 4, 5, 0};
        double[] outcomes = {3, 1, 4, 1, 5, 9};
        IntStream.range(0, 6).forEach(i -> {
            ranks.add(1, medians[i], outcomes[i]);
            ranks.add(2, 0, outcomes[i]);
        });

        // pandas.DataFrame({"m": medians, "o": outcomes}).corr("spearman")
        assertThat(ranks.mean()).isCloseTo(-0.2794117647, within(1e-9));
    }

    @Test
    void aSavedPriorLoadsAndForecastsTheSameWithoutLibtorch() {
        TrainingSet data = data(Preset.ORION, "{}", FitTest::withEarnings);
        Supplier<Compute> none = () -> fail("the prior asked for libtorch");
        List<LearningCurve.Point> heard = new ArrayList<>();
        FitResult fit = new PriorKind().fit(Runs.of(data, 1, none, heard::add, Runs.NO_CHECKPOINTS));
        Forecaster.Saved saved = fit.forecaster().save();
        Prior loaded = new PriorKind()
                .load(
                        data.settings(),
                        Json.read(Json.write(saved.state()), ObjectNode.class),
                        Safetensors.of(saved.weights(), Map.of()));

        assertThat(loaded.state().scale()).isNotNull();
        assertThat(loaded.predict(fit.validation(), none, share -> {})).isEqualTo(fit.forecasts());
        assertThat(heard).hasSize(1).isEqualTo(fit.curve().points());
    }

    @Test
    void noWeeklyTargetEndsAfterItsRange() {
        Bars weeks =
                Resampling.to(Interval.WEEK, Samples.market(Interval.DAY, 0).bars("A"), Long.MIN_VALUE, Long.MAX_VALUE);
        var data = new TrainingSet(
                Preset.ATLAS.defaults(),
                new Splits(Samples.range("2019-01-01", "2023-03-15"), Samples.range("2023-03-16", "2024-03-13")),
                false,
                List.of());
        data.add(weeks);

        assertThat(weeks.date(data.training().get(0).end() - 1 + 4)).isEqualTo("2023-03-06");
        assertThat(weeks.date(data.validation().get(0).first())).isEqualTo("2023-03-20");
        assertThat(weeks.date(data.validation().get(0).end() - 1 + 4)).isEqualTo("2024-03-04");
    }
}

package io.barcast.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.testing.Samples;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsTest {
    private final Hyperparameters settings = Preset.HELIOS.defaults();
    private final Bars bars = Samples.market(Interval.FIVE_MINUTES, 0).bars("A");
    private final TrainingSet data = new TrainingSet(
            settings,
            new Splits(Samples.range("2024-09-01", "2024-11-29"), Samples.range("2024-12-02", "2024-12-22")),
            false,
            List.of());

    @Test
    void noWindowHoldsWarmUpAndATradingDayLiesBetweenSplits() {
        data.add(bars);
        Span training = data.training().get(0);
        Span validation = data.validation().get(0);

        assertThat(training.first() - 199).isEqualTo(33);
        // Thanksgiving falls between, so the embargoed day is Friday the 29th.
        assertThat(stamp(training.end() - 1 + 6)).isEqualTo("2024-11-27T20:55:00Z");
        assertThat(stamp(validation.first())).isEqualTo("2024-12-02T14:30:00Z");
        assertThat(stamp(validation.end() - 1 + 6)).isEqualTo("2024-12-19T20:55:00Z");
    }

    @Test
    void variedOffsetsShowTrainingEveryTimeOfDayAndAFixedStrideOnlyThirteen() {
        data.add(bars);
        Function<Boolean, Long> timesOfDay = vary -> IntStream.range(0, 60)
                .flatMap(epoch -> Arrays.stream(Windows.epoch(data.training(), 30, vary, new SplittableRandom(epoch))
                        .anchors()))
                .map(anchor -> anchor % 78)
                .distinct()
                .count();

        assertThat(timesOfDay.apply(true)).isEqualTo(78);
        assertThat(timesOfDay.apply(false)).isEqualTo(13);
    }

    @Test
    void aHalfDaysLastBarsShareTheSlotsOfAFullDays() {
        data.add(bars);
        Series series = data.training().get(0).series();
        ToDoubleFunction<String> slot =
                time -> series.slot(bars.indexOf(Instant.parse(time).getEpochSecond()));

        assertThat(slot.applyAsDouble("2024-11-29T17:30:00Z")).isEqualTo(slot.applyAsDouble("2024-11-27T20:30:00Z"));
        assertThat(slot.applyAsDouble("2024-11-29T17:25:00Z")).isEqualTo(slot.applyAsDouble("2024-10-01T16:25:00Z"));
    }

    @Test
    void aSymbolWithUnderAThousandTrainingBarsIsLeftOut() {
        assertThat(data.add(bars.slice(0, 999))).get().asString().contains("999", "1000");
    }

    @Test
    void theDefaultSplitsAreSeventyFifteenFifteen() {
        Splits splits = Splits.resolve(null, null, new DateRange(LocalDate.EPOCH, LocalDate.EPOCH.plusDays(999)));

        assertThat(splits.train().days()).isCloseTo(700, within(1));
        assertThat(splits.validation().days()).isCloseTo(150, within(1));
    }

    /** The values are those of PyTorch's OneCycleLR(3e-4, total_steps=30000, pct_start=1/15). */
    @ParameterizedTest
    @CsvSource({"0, 1.2e-5", "1000, 1.56113e-4", "1999, 3e-4", "15999, 1.500006e-4", "29999, 1.2e-9"})
    void theOneCycleScheduleRisesAndFalls(int step, double rate) {
        assertThat(settings.training().optimizer().rate(step, 30_000)).isCloseTo(rate, withinPercentage(0.001));
    }

    @Test
    void warmUpShrinksToATenthOfAShortRun() {
        OptimizerSettings nova = Preset.NOVA.defaults().training().optimizer();

        assertThat(nova.rate(29, 600)).isCloseTo(1e-4, within(1e-12));
        assertThat(nova.rate(59, 600)).isCloseTo(2e-4, within(1e-12));
        assertThat(nova.rate(599, 600)).isCloseTo(2e-6, within(1e-12));
        assertThat(nova.rate(0, 1)).isCloseTo(2e-4, within(1e-12));
    }

    private String stamp(int bar) {
        return bars.interval().format(bars.time()[bar]);
    }
}

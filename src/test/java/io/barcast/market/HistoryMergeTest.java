package io.barcast.market;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Seeds;
import io.barcast.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryMergeTest {
    private final Bars right = Samples.daily("A", 300);
    private final Bars other = Samples.named("A", Samples.daily("B", 300));

    private static History first(Bars bars, @Nullable Factors factors) {
        return join(History.empty(bars.symbol(), bars.clock()), new Delivery(bars, factors), false);
    }

    private static History join(History stored, Delivery delivery, boolean replace) {
        return HistoryMerge.join(delivery, stored, false, replace).history();
    }

    private static History load(History stored, Bars bars) {
        return join(stored, new Delivery(bars, null), false);
    }

    private static History replace(History stored, Bars bars) {
        return join(stored, new Delivery(bars, null), true);
    }

    private static double[] adjusted(History history) {
        return Adjustment.apply(history.bars(), history.factors(), List.of()).close();
    }

    private static void assertRefused(History stored, Delivery delivery) {
        assertThatThrownBy(() -> join(stored, delivery, false))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("replace: contradicts the stored");
    }

    private static void assertRefused(History stored, Bars bars) {
        assertRefused(stored, new Delivery(bars, null));
    }

    private static Bars times(Bars bars, IntToDoubleFunction factor) {
        return Samples.scaled(bars, factor, i -> 1);
    }

    @ParameterizedTest
    @CsvSource({"199, 250", "198, 250", "179, 250", "100, 160", "0, 200", "0, 300"})
    void anotherCompanysBarsAreRefusedHoweverManyAreShared(int from, int to) {
        assertRefused(first(right.slice(0, 200), null), other.slice(from, to));
    }

    @Test
    void anotherCompanyAtTheSamePriceIsRefusedToo() {
        double level = right.close()[179] / other.close()[179];
        assertRefused(first(right.slice(0, 200), null), times(other, i -> level).slice(179, 250));

        assertRefused(
                first(right.slice(0, 180), null),
                times(other, i -> 1.02 * level).slice(179, 182));

        Bars minutes = Samples.market(Interval.MINUTE, 0).bars("A").slice(0, 1200);
        Bars others =
                Samples.named("A", Samples.market(Interval.MINUTE, 0).bars("B")).slice(390, 1600);
        assertRefused(first(minutes, null), times(others, i -> 1.3 * minutes.close()[390] / others.close()[0]));
    }

    @Test
    void aWrongSummerThatWasInsistedOnLeavesNoTraceOnceTheRightFileIsLoadedAgain() {
        Factors own = Factors.of(right.time(), i -> i < 130 ? 0.97 : 1);
        Bars summer = other.slice(100, 160);
        for (Factors factors : Arrays.asList(null, own)) {
            History original = first(right, factors);
            History wrong = join(
                    original, new Delivery(summer, factors == null ? null : Factors.of(summer.time(), i -> 0.8)), true);
            assertThat(Arrays.copyOf(adjusted(wrong), 100)).isEqualTo(Arrays.copyOf(adjusted(original), 100));

            assertRefused(wrong, new Delivery(right, factors));
            assertThat(adjusted(join(wrong, new Delivery(right, factors), true)))
                    .isEqualTo(adjusted(original));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "195, 195, 196",
        "195, 195, 198",
        "195, 197, 198",
        "195, 199, 200",
        "195, 197, 200",
        "199, 199, 200",
        "197, 197, 200"
    })
    void badBarsInANightlyFileNeverRescaleHistory(int start, int firstBad, int firstGood) {
        History stored = first(right.slice(0, 200), null);
        Bars night = times(right, i -> i >= firstBad && i < firstGood ? 100 : 1).slice(start, 201);

        assertRefused(stored, night);
        assertThat(replace(stored, night).factors()).isEqualTo(Factors.NONE);
    }

    @Test
    void oneBadAdjustedCloseNeverRescalesHistory() {
        Bars stored = right.slice(0, 200);
        Bars night = right.slice(195, 201);

        assertRefused(
                first(stored, Factors.of(stored.time(), i -> 1)),
                new Delivery(night, Factors.of(night.time(), i -> i == 0 ? 100 : 1)));
    }

    @ParameterizedTest
    @CsvSource({"195, 201, 195", "195, 201, 199", "195, 196, 195", "50, 52, 50", "50, 60, 59"})
    void aSmallCorrectionLoadsByItselfAndChangesNoOtherBar(int from, int to, int bar) {
        Bars corrected = times(right, i -> i == bar ? 1.02 : 1);

        History history = load(first(right.slice(0, 200), null), corrected.slice(from, to));

        assertThat(adjusted(history))
                .isEqualTo(corrected.slice(0, Math.max(200, to)).close());
    }

    @Test
    void anotherVendorsSlightlyDifferentPricesLoadByThemselves() {
        SplittableRandom random = Seeds.stream(1, "vendor");
        Bars theirs = times(right, i -> 1 + random.nextDouble(-0.002, 0.002)).slice(100, 300);

        assertThat(load(first(right.slice(0, 200), null), theirs).factors()).isEqualTo(Factors.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 200, 199",
        "0.5, 199, 198",
        "0.5, 198, 190",
        "20, 200, 195",
        "0.99, 200, 199",
        "0.99, 198, 196",
        "0.99, 150, 100"
    })
    void aReadjustmentRoundedToCentsReachesTheOlderBars(double scale, int exDate, int start) {
        Bars traded = Samples.rounded(times(right, i -> i < exDate ? 1 / scale : 1), 2);

        History history = load(
                first(traded.slice(0, 200), null), Samples.rounded(right, 2).slice(start, 210));

        assertThat(adjusted(history)).containsExactly(right.slice(0, 210).close(), within(0.03 * Math.max(1, scale)));
    }

    @Test
    void aPlainCorrectionKeepsTheDividendsInTheStoredAdjustedCloses() {
        History stored = first(right, Factors.of(right.time(), i -> i < 130 ? 0.97 : 1));

        assertThat(adjusted(load(stored, right.slice(100, 160)))).isEqualTo(adjusted(stored));
        assertThat(replace(stored, times(right, i -> i == 120 ? 2 : 1).slice(100, 160))
                        .factors())
                .isEqualTo(stored.factors());
    }
}

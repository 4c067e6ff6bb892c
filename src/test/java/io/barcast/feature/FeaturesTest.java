package io.barcast.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FeaturesTest {
    @ParameterizedTest
    @EnumSource
    void everyChannelMatchesTaLibFromTheEndOfItsWarmUp(FeatureSet set) {
        List<Map<String, String>> rows = Oracle.rows("indicators.csv");
        var features = new Features(Oracle.bars(rows), set);
        boolean warmEarlier = true;

        for (Channel channel : set.channels()) {
            double[] expected =
                    Oracle.column(rows, channel == Channel.ATR && set == FeatureSet.BASIC ? "atr14" : channel.header());
            warmEarlier &= !Double.isNaN(expected[set.warmUp() - 1]);
            for (int i = set.warmUp(); i < rows.size(); i++) {
                assertThat(features.column(channel)[i])
                        .as("%s at %d", channel, i)
                        .isCloseTo(expected[i], within(1e-6 * Math.abs(expected[i]) + 1e-12));
            }
        }
        assertThat(warmEarlier).as("the warm-up is no longer than TA-Lib's").isFalse();
    }

    @Test
    void aFlatStretchWithoutVolumeGivesNeutralValues() {
        double[] prices = new double[4 * 80];
        Arrays.fill(prices, 33.33);
        var features = new Features(Samples.scaled(Samples.daily(prices), i -> 1, i -> 0), FeatureSet.FULL);
        Map<Channel, Double> neutral = Map.of(
                Channel.RSI,
                50.0,
                Channel.STOCHASTIC_K,
                50.0,
                Channel.STOCHASTIC_D,
                50.0,
                Channel.MFI,
                50.0,
                Channel.PERCENT_B,
                0.5,
                Channel.VOLUME_TO_SMA,
                1.0);

        for (Channel channel : Channel.values()) {
            double expected = channel.unit() == Channel.Unit.PRICE ? 33.33 : neutral.getOrDefault(channel, 0.0);
            assertThat(features.column(channel)[79]).as("%s", channel).isCloseTo(expected, within(1e-9));
        }
    }

    @Test
    void aHistoryShorterThanTheWarmUpIsNoError() {
        Bars bars = Samples.market(Interval.DAY, 0).bars("A");
        for (int size = 0; size < 55; size++) {
            assertThat(new Features(bars.slice(0, size), FeatureSet.FULL).column(Channel.ADX))
                    .hasSize(size);
        }
    }
}

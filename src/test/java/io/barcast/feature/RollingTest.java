package io.barcast.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollingTest {
    private final double[] column = new Random(1).doubles(1300, 99, 101).toArray();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 14, 20, 21, 50, 64, 600})
    void eachWindowHasTheStatisticsOfItsOwnValues(int period) {
        double[] sums = Rolling.sum(column, period);
        double[] highs = Rolling.highest(column, period);
        double[] lows = Rolling.lowest(column, period);
        Rolling.Spread spread = Rolling.spread(column, period);

        for (int i = period - 1; i < column.length; i++) {
            double[] window = Arrays.copyOfRange(column, i + 1 - period, i + 1);
            var plain = Arrays.stream(window).summaryStatistics();
            double squares = Arrays.stream(window)
                    .map(x -> Math.pow(x - plain.getAverage(), 2))
                    .sum();
            assertThat(new double[] {sums[i], highs[i], lows[i], spread.mean()[i], spread.squares()[i]})
                    .containsExactly(
                            new double[] {plain.getSum(), plain.getMax(), plain.getMin(), plain.getAverage(), squares},
                            within(1e-9));
        }
    }

    @Test
    void aValueDoesNotDependOnWhereTheColumnStarts() {
        double[] whole = Rolling.spread(column, 20).squares();
        double[] late = Rolling.spread(Arrays.copyOfRange(column, 37, column.length), 20)
                .squares();

        assertThat(Arrays.copyOfRange(late, 19, late.length))
                .isEqualTo(Arrays.copyOfRange(whole, 37 + 19, whole.length));
    }
}

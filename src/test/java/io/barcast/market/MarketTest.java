package io.barcast.market;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.support.InvalidInputException;
import io.barcast.testing.Samples;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarketTest {
    @ParameterizedTest
    @CsvSource({
        "10, 11, 9, 10, 0,",
        "0.01, 0.01, 0.01, 0.01, 5,",
        "NaN, 11, 9, 10, 5, MISSING_VALUE",
        "10, 11, -9, 10, 5, NEGATIVE_PRICE",
        "10, 11, 0.009, 10, 5, NEAR_ZERO_PRICE",
        "10, 9, 11, 10, 5, INCONSISTENT_PRICES",
        "10, 11, 9, 11.01, 5, INCONSISTENT_PRICES",
        "8.99, 11, 9, 10, 5, INCONSISTENT_PRICES",
        "10, 11, 9, 10, -1, NEGATIVE_VOLUME"
    })
    void cleaningNamesEachDefect(
            double open, double high, double low, double close, double volume, Cleaning.Defect defect) {
        assertThat(Cleaning.defect(open, high, low, close, volume)).isEqualTo(defect);
    }

    @Test
    void theGrowthUniverseHasSixtyNineNames() {
        assertThat(Universe.GROWTH.symbols()).hasSize(69).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=SUM(A1)", "+A", "-A", "@A", "A,B", "A\"B", "<B>", "A B", ""})
    void aSymbolCannotBeAFormulaOrMarkup(String text) {
        assertThatThrownBy(() -> Symbols.normalize(text)).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aGeneratedMarketIsCleanRepeatableAndAsVolatileAsAStock() {
        Bars bars = Samples.market(Interval.DAY, 0).bars("A");

        assertThat(Samples.market(Interval.DAY, 0).bars("A").close()).isEqualTo(bars.close());
        assertThat(IntStream.range(0, bars.size()))
                .allMatch(i -> Cleaning.defect(
                                bars.open()[i], bars.high()[i], bars.low()[i], bars.close()[i], bars.volume()[i])
                        == null);
        double variance = IntStream.range(1, bars.size())
                .mapToDouble(i -> Math.pow(Math.log(bars.close()[i] / bars.close()[i - 1]), 2))
                .average()
                .orElseThrow();
        assertThat(Math.sqrt(252 * variance)).isBetween(0.15, 0.6);
    }
}

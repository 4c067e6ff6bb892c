package io.barcast.backtest;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BracketsTest {
    @ParameterizedTest
    @EnumSource
    void everyTradeEqualsThePythonReferences(Fills fills) {
        Bars given = Oracle.bars(Oracle.rows("bracket-bars.csv"));
        // The reference knows no calendar, so its bars lie on days in a row.
        var bars = new Bars(
                given.symbol(),
                ExchangeCalendar.ALWAYS_OPEN.clock(Interval.DAY),
                given.time(),
                given.open(),
                given.high(),
                given.low(),
                given.close(),
                given.volume());
        List<Map<String, String>> moves = Oracle.rows("bracket-signals.csv");
        var signals = new Signals(
                Arrays.stream(Oracle.column(moves, "bar"))
                        .mapToInt(bar -> (int) bar)
                        .toArray(),
                Oracle.column(moves, "move"));
        var byRule = Oracle.rows("bracket-trades.csv").stream()
                .filter(row -> row.get("fills").equals(fills.label()))
                .collect(Collectors.groupingBy(row -> new Brackets(
                        Double.parseDouble(row.get("ratio")), 6, fills, Boolean.parseBoolean(row.get("overlap")))));

        assertThat(byRule)
                .hasSize(6)
                .allSatisfy((rule, rows) -> assertThat(rule.trades(new Tape(bars, signals)))
                        .zipSatisfy(rows, (trade, row) -> {
                            assertThat(List.<Object>of(
                                            trade.entryBar(),
                                            trade.exitBar(),
                                            trade.reason().label(),
                                            trade.ambiguous()))
                                    .containsExactly(
                                            Integer.valueOf(row.get("entry_index")),
                                            Integer.valueOf(row.get("exit_index")),
                                            row.get("reason"),
                                            Boolean.valueOf(row.get("ambiguous")));
                            assertThat(trade.entry()).isEqualTo(Double.parseDouble(row.get("entry")));
                            assertThat(trade.exit()).isEqualTo(Double.parseDouble(row.get("exit")));
                            assertThat(trade.grossReturn()).isEqualTo(Double.parseDouble(row.get("gross_return")));
                        }));
    }

    @Test
    void shiftingKeepsEachSignalsPlaceInItsDayAndWrapsRound() {
        int[] dayStarts = {0, 4, 8, 10};
        var signals = new Signals(new int[] {1, 5, 7, 8}, new double[] {0.1, 0.2, 0.3, 0.4});

        Signals shifted = signals.shifted(dayStarts, 1);

        assertThat(shifted.bar()).containsExactly(0, 5, 9);
        assertThat(shifted.move()).containsExactly(0.4, 0.1, 0.2);
        assertThat(signals.shifted(dayStarts, 3).bar()).isEqualTo(signals.bar());
    }

    @Test
    void intradaySignalsAreCountedBackFromTheClose() {
        Bars halfDay =
                Samples.market(Interval.FIVE_MINUTES, 0).bars("A").during(Samples.range("2024-11-29", "2024-11-29"));

        assertThat(IntStream.range(0, halfDay.size()).filter(TradingRules.signalBars(halfDay, 10)))
                .containsExactly(1, 11, 21, 31, 41);
    }
}

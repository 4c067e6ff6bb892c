package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.testing.Samples;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NightByNightTest {
    @ParameterizedTest
    @CsvSource({"ORION,1,1", "ATLAS,1,2", "HELIOS,26,3"})
    void aStrategysNightsGiveExactlyTheTradesAndEquityOfItsBacktest(Preset preset, int stride, long seed) {
        Interval interval = preset.defaults().interval();
        var market = new GeneratedMarket(
                seed,
                ExchangeCalendar.NYSE.clock(interval.isIntraday() ? interval : Interval.DAY),
                Samples.range(
                        interval.isIntraday() ? "2024-10-28" : interval == Interval.DAY ? "2021-01-04" : "2012-01-02",
                        "2024-12-20"),
                // A strong trend would keep a portfolio's ranking as it is, and leave it little to trade.
                0.2);
        List<Bars> bars = Stream.of("A", "B", "C", "D", "E").map(market::bars).toList();

        assertThat(new NightByNight(bars, preset, 12, seed).run(NightByNight.RULES, stride))
                .allSatisfy(outcome -> {
                    assertThat(outcome.booked()).hasSizeGreaterThan(5);
                    assertThat(outcome.booked())
                            .extracting(trade -> trade.get("model"))
                            .contains("m@1", "m@2");
                    assertThat(NightByNight.Outcome.named(outcome.booked()))
                            .isEqualTo(NightByNight.Outcome.named(outcome.backtested()));
                    assertThat(outcome.largestDifference()).isZero();
                });
    }
}

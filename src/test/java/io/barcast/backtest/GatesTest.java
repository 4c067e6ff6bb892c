package io.barcast.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.market.Resampling;
import io.barcast.market.Timeline;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatesTest {
    private static long at(String time) {
        return Instant.parse(time).getEpochSecond();
    }

    private static TradingRules rules(String json) {
        return Json.read(json.replace('\'', '"'), Rules.class).resolve(Interval.DAY);
    }

    /** One forecast for each bar, whose every quantile is the given move. */
    private static Timeline votes(Preset preset, Map<String, Double> moves) {
        Hyperparameters settings = preset.defaults();
        List<String> dates = moves.keySet().stream().sorted().toList();
        float[] forecasts = new float[dates.size() * settings.outputs()];
        for (int i = 0; i < forecasts.length; i++) {
            forecasts[i] = moves.get(dates.get(i / settings.outputs())).floatValue();
        }
        long[] time = dates.stream()
                .mapToLong(
                        date -> ExchangeCalendar.NYSE.clock(settings.interval()).stampOf(LocalDate.parse(date)))
                .toArray();
        return Advice.medians(
                new Forecasts("A", time, new double[time.length], forecasts),
                settings,
                ExchangeCalendar.NYSE.clock(settings.interval()));
    }

    @Test
    void aDailyVoteCountsFromItsCloseUntilItsTargetsClose() {
        Timeline daily = votes(Preset.ORION, Map.of("2024-11-27", 0.5, "2024-11-29", -0.5));

        assertThat(daily.at(at("2024-11-27T20:55:00Z"))).isNaN();
        assertThat(daily.at(at("2024-11-27T21:00:00Z"))).isEqualTo(0.5);
        assertThat(daily.at(at("2024-11-29T17:55:00Z")))
                .as("a half day, still open")
                .isEqualTo(0.5);
        assertThat(daily.at(at("2024-11-29T18:00:00Z"))).isEqualTo(-0.5);
        assertThat(daily.at(at("2024-12-06T20:55:00Z"))).isEqualTo(-0.5);
        assertThat(daily.at(at("2024-12-06T21:00:00Z"))).as("five bars later").isNaN();
    }

    @Test
    void aWeeklyVoteIsStampedOnMondayButKnownOnlyWhenItsWeekEnds() {
        Timeline weekly = votes(Preset.ATLAS, Map.of("2024-03-18", 0.5, "2024-03-25", -0.5));

        assertThat(weekly.at(at("2024-03-22T19:55:00Z"))).isNaN();
        assertThat(weekly.at(at("2024-03-28T19:55:00Z"))).isEqualTo(0.5);
        assertThat(weekly.at(at("2024-03-28T20:00:00Z")))
                .as("the day before Good Friday")
                .isEqualTo(-0.5);
    }

    @ParameterizedTest
    @CsvSource({
        "majority, 1, -1, true",
        "majority, 0, -1, false",
        "majority, 0, 1, true",
        "all, 1, 0, false",
        "all, 1, 1, true"
    })
    void theLeadVotesTooAndSilenceIsNotConsent(String vote, int first, int second, boolean carried) {
        var gates = new Gates(
                rules("{'ensemble': {'members': ['a', 'b'], 'vote': '" + vote + "'}}"), unused -> Samples.daily());

        assertThat(gates.carried(new Prediction(0, 0.01, 0.01, 0.01, null), new int[] {first, second}, -1))
                .isEqualTo(carried);
    }

    @Test
    void marketGatesReadTheLastCloseAndRefuseASeriesThatIsMissing() {
        double[] prices = IntStream.range(0, 4 * 16)
                .mapToDouble(i -> i / 4 == 15 ? 32 : 29)
                .toArray();
        Bars index = Samples.daily(prices);
        var gates = new Gates(rules("{'risk': {'maxVix': 30, 'maxIndexVolatility': 0.032}}"), unused -> index);
        var calm = new Gates(rules("{'risk': {'maxIndexVolatility': 0.033}}"), unused -> index);
        var call = new Prediction(0, 0.01, 0.01, 0.01, null);

        assertThat(gates.blocking(call, at("2024-01-16T20:55:00Z"), Advice.NONE))
                .isEmpty();
        // One return of 3/29 among ten has a sample deviation of 0.0327.
        assertThat(gates.blocking(call, at("2024-01-16T21:00:00Z"), Advice.NONE))
                .containsExactly(Gate.VIX, Gate.INDEX_VOLATILITY);
        assertThat(calm.blocking(call, at("2024-01-16T21:00:00Z"), Advice.NONE)).isEmpty();
        assertThatThrownBy(() -> gates.blocking(call, at("2024-03-01T21:00:00Z"), Advice.NONE))
                .hasMessageContaining("VIX has too few daily bars");
    }

    @Test
    void aCappedPositionLeavesTheRestInCash() {
        Bars bars = Samples.daily(100, 100, 100, 100, 100, 110, 100, 110, 110, 121, 110, 121);
        for (String overlap : List.of("false", "true")) {
            TradingRules strategy = rules("{'ratios': [0], 'maxHold': 1, 'costBps': 0, 'slippageBps': 0, 'overlap': "
                    + overlap + ", 'risk': {'maxWeight': 0.05}}");
            var backtest = new Backtest(
                    new Engine(
                            strategy,
                            Samples.DAILY,
                            Samples.range("2024-01-01", "2024-01-03"),
                            Engine.USUAL_CAPITAL,
                            2),
                    1,
                    1);
            backtest.add(new Tape(bars, new Signals(new int[] {0, 1}, new double[] {0.5, 0.5})), List.of());
            backtest.add(new Tape(bars, new Signals(new int[0], new double[0])), List.of());
            BacktestReport.Row row = backtest.report(false).sweep().get(0);

            assertThat(List.of(row.netReturn(), row.grossReturn()))
                    .allSatisfy(value -> assertThat(value).isCloseTo(2 * 0.05 * 0.10, within(1e-12)));
        }
    }

    @Test
    void shorterBarsSettleWhichBarrierCameFirstOnlyIfTheyAgreeWithTheLongerOne() {
        Bars fine = Samples.market(Interval.FIVE_MINUTES, 0).bars("A");
        Bars daily = Resampling.to(Interval.DAY, fine, Long.MIN_VALUE, Long.MAX_VALUE);
        int[] starts = fine.dayStarts();
        int[] days = IntStream.range(0, daily.size() - 1).toArray();
        double[] moves = Arrays.stream(days)
                .mapToDouble(day -> day % 2 == 0 ? 0.005 : -0.005)
                .toArray();
        var oneDay = new Brackets(1, 1, Fills.STOP_FIRST, true);
        Function<Bars, List<Trade>> settledBy =
                shorter -> oneDay.trades(new Tape(daily, FinerBars.of(daily, shorter), new Signals(days, moves)));
        List<Trade> truth = new Brackets(1, 78, Fills.STOP_FIRST, true)
                .trades(new Tape(
                        fine,
                        new Signals(
                                Arrays.stream(days)
                                        .map(day -> starts[day + 1] - 1)
                                        .toArray(),
                                moves)));
        List<Trade> trades = settledBy.apply(fine);

        assertThat(trades)
                .filteredOn(Trade::settled)
                .extracting(Trade::reason)
                .contains(ExitReason.TARGET, ExitReason.STOP);
        assertThat(days)
                .satisfies(all -> Arrays.stream(all)
                        .filter(day -> trades.get(day).settled())
                        .forEach(day -> assertThat(trades.get(day).reason())
                                .isEqualTo(truth.get(day).reason())));
        assertThat(settledBy.apply(Samples.scaled(fine, bar -> 1.002, bar -> 1)))
                .noneMatch(Trade::settled)
                .isEqualTo(oneDay.trades(new Tape(daily, new Signals(days, moves))));
    }
}

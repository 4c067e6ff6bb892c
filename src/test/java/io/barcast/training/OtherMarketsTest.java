package io.barcast.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.forecast.Preset;
import io.barcast.forecast.model.ModelCard;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.report.html.Words;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.ForecastResult;
import io.barcast.testing.Markets;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tiny models of three markets in one database. */
class OtherMarketsTest {
    private static final String RANGES =
            "train: {from: 2024-03-04, to: 2024-04-05}\nvalidation: {from: 2024-04-06, to: 2024-04-18}\n";
    private static final TestApp APP = new TestApp();

    @BeforeAll
    static void loadAndTrain() {
        APP.barcast.market().calendars().apply(Markets.specs(Markets.XETRA_YAML));
        load("ACME", ExchangeCalendar.NYSE, Interval.FIVE_MINUTES);
        load("SAP", Markets.XETRA, Interval.FIVE_MINUTES);
        load("COIN", ExchangeCalendar.ALWAYS_OPEN, Interval.FIFTEEN_MINUTES);
        APP.train("berlin", Preset.HELIOS, RANGES + "symbols: [SAP]", "");
    }

    @AfterAll
    static void close() {
        APP.close();
    }

    private static void load(String symbol, ExchangeCalendar calendar, Interval interval) {
        APP.run(
                "kind: ingest\ncalendar: " + calendar.name(),
                Samples.file(Markets.bars(symbol, calendar, interval, "2024-03-04", "2024-05-08")));
    }

    private static ModelCard card(String model) {
        return new ModelStore(APP.jdbi).find(model).card();
    }

    private static String forecastFrom(String model, String asOf) {
        return APP.run("kind: forecast\nmodel: " + model + "\nasOf: " + asOf)
                .resultAs(ForecastResult.class)
                .forecasts()
                .get(0)
                .timestamp();
    }

    @Test
    void aBerlinModelReadsForecastsAndTradesBerlinsWholeSession() {

        assertThat(forecastFrom("berlin", "2024-04-30")).isEqualTo("2024-04-30T15:25:00Z");
        assertThat(forecastFrom("berlin", "2024-05-01")).as("on a holiday").isEqualTo("2024-04-30T15:25:00Z");

        Job backtest = APP.run("kind: backtest\nmodel: berlin\nrules: {threshold: 0, ratios: [2], signalStride: 1}");
        assertThat(backtest.resultAs(BacktestResult.class).calendar()).isEqualTo("xetra");
        assertThat(APP.export(backtest, Export.FORECASTS).stream()
                        .map(row -> row.get("timestamp"))
                        .filter(stamp -> stamp.startsWith("2024-04-30"))
                        .distinct())
                .hasSize(102)
                .startsWith("2024-04-30T07:00:00Z");
        String entered = APP.export(backtest, Export.TRADES).get(0).get("entryTime");
        assertThat(Samples.text(APP.barcast.exports().export(backtest.id(), Export.REPORT)))
                .contains("Entered (Berlin)", "Berlin time", Words.stamp(entered, ZoneId.of("Europe/Berlin")))
                .doesNotContain("New York");
    }

    @Test
    void anHourlyModelOfAMarketThatNeverClosesWorksThroughNightsAndWeekends() {
        APP.train(
                "coins",
                Preset.HELIOS,
                "train: {from: 2024-03-04, to: 2024-04-28}\nvalidation: {from: 2024-04-29, to: 2024-05-03}\nsymbols: [COIN]",
                "'interval': '1h'");
        assertThat(card("coins").baselines().bySlot().keySet())
                .containsExactlyElementsOf(
                        IntStream.range(0, 24).mapToObj(hour -> 60 * hour).toList());
        assertThat(forecastFrom("coins", "2024-05-05")).isEqualTo("2024-05-05T23:00:00Z");
        Job backtest = APP.run("kind: backtest\nmodel: coins\nrules: {threshold: 0, ratios: [2], signalStride: 1}");
        assertThat(APP.export(backtest, Export.TRADES))
                .anyMatch(trade -> trade.get("entryTime").startsWith("2024-05-05"));
        assertThat(APP.barcast.backtests().equity(backtest.id()).dates()).hasSize(5);
    }

    @Test
    void retrainingWithoutSymbolsStaysOnTheModelsCalendar() {
        var planner = new TrainPlanner(APP.jdbi);
        Function<String, List<String>> symbols = model -> planner.plan((TrainSpec) Samples.spec(
                                "kind: train\npreset: helios\noverrides: " + Samples.tiny("") + "\nmodel: " + model)
                        .spec())
                .symbols();
        assertThat(symbols.apply("intraday")).containsExactly("ACME");
        assertThat(symbols.apply("berlin")).containsExactly("SAP");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kind: train~preset: helios~symbols: [ACME, SAP]|must all be on one calendar, but nyse has ACME; xetra has SAP",
                "kind: train~preset: helios~model: berlin~symbols: [ACME]|berlin is on the calendar xetra",
                "kind: forecast~model: berlin~symbols: [SAP, ACME]|ACME is on the calendar nyse",
                "kind: backtest~model: berlin~symbols: [ACME]|ACME is on the calendar nyse"
            })
    void noJobMixesCalendars(String spec, String cause) {
        assertThatThrownBy(() -> APP.submit(spec.replace('~', '\n'))).hasMessageContaining(cause);
    }

    @Test
    void aModelLearnsOfHolidaysThatAreAddedAfterItsTraining() {
        assertThatThrownBy(() -> forecastFrom("berlin", "2024-05-09")).hasMessageContaining("stale");
        APP.barcast.market().calendars().apply(Markets.specs(Markets.XETRA_YAML.replace("2024-12-24", "2024-05-09")));
        assertThat(forecastFrom("berlin", "2024-05-09")).isEqualTo("2024-05-08T15:25:00Z");
    }

    @Test
    void berlinsForecastDoesNotWaitForNewYorksCloseOfTheSameDay() {
        APP.ingest(Markets.bars("VIX", ExchangeCalendar.NYSE, Interval.DAY, "2024-03-04", "2024-05-06"));
        String spec = "kind: forecast\nmodel: berlin\nlive: false\nrules: {risk: {maxVix: 1000}}\nasOf: ";
        APP.run(spec + "2024-05-07");
        assertThatThrownBy(() -> APP.submit(spec + "2024-05-08")).hasMessageContaining("the bars of VIX are stale");
    }

    @Test
    void signalsWithoutAZoneAreOnTheirSymbolsClock() {
        Job backtest = APP.run(
                "kind: backtest\ninterval: 5m\nrules: {ratios: [2]}",
                Samples.text("s.csv", "timestamp,symbol,move\n2024-04-30 09:00,SAP,0.01\n"));
        assertThat(APP.export(backtest, Export.TRADES).get(0)).containsEntry("entryTime", "2024-04-30T07:05:00Z");
    }
}

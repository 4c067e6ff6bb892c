package io.barcast.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.barcast.forecast.Preset;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    private static final double CAPITAL = 1000;

    private static TradingRules rules(String members) {
        return Json.read("{" + members.replace('\'', '"') + "}", Rules.class)
                .resolve(Preset.HELIOS, Preset.HELIOS.defaults(), 0);
    }

    private static Engine engine(TradingRules rules, Bars bars) {
        return new Engine(rules, bars.clock(), new DateRange(bars.date(0), bars.date(bars.size() - 1)), CAPITAL, 1);
    }

    private static Book run(TradingRules rules, Bars bars, int until, Prediction... predictions) {
        return engine(rules, bars)
                .run(List.of(new Engine.Input(bars, FinerBars.NONE, List.of(predictions))), bars.time()[until]);
    }

    /** Each bar's book must be the start of the last one, and its orders must be what the next bar then does. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            DAY;          'ratios': [2]
            DAY;          'ratios': [0], 'overlap': true
            DAY;          'ratios': [1], 'overlap': true, 'risk': {'maxWeight': 0.9}, 'fullSizeSpread': 0.05
            DAY;          'ratios': [3], 'protocol': 'paper'
            WEEK;         'ratios': [1], 'barriers': 'quantiles', 'fullSizeSpread': 0.05
            FIVE_MINUTES; 'ratios': [1]
            """)
    void whatIsPublishedAtOneBarIsWhatIsTradedAfterIt(Interval interval, String members) {
        TradingRules rules = rules("'maxHold': 4, " + members);
        var random = new SplittableRandom(members.hashCode());
        Bars calendar = calendarBars(interval);
        Bars bars = withHaltsAndHoles(calendar, random);
        double size = interval.isIntraday() ? 0.01 : 0.06;
        List<Prediction> predictions = Arrays.stream(bars.time())
                .mapToObj(time -> {
                    double move = random.nextDouble(-size, size);
                    return new Prediction(
                            time, move, move - size, move + random.nextDouble(size), rules.declines(move));
                })
                .toList();
        Engine engine = engine(rules, calendar);
        List<Book> books = Arrays.stream(calendar.time())
                .mapToObj(time -> engine.run(List.of(new Engine.Input(bars, FinerBars.NONE, predictions)), time))
                .toList();
        Book last = books.get(books.size() - 1);
        List<Trade> all = last.trades().get(0).trades();
        assertThat(all).hasSizeGreaterThan(20);

        for (int night = 0; night + 1 < books.size(); night++) {
            Book book = books.get(night);
            long now = calendar.time()[night];
            long next = calendar.time()[night + 1];
            int whole = book.curve().length - (interval.isIntraday() ? 1 : 0);
            assertThat(Arrays.copyOf(book.curve(), whole)).isEqualTo(Arrays.copyOf(last.curve(), whole));
            assertThat(book.trades().get(0).trades().stream()
                            .filter(trade -> trade.reason() != ExitReason.OPEN)
                            .toList())
                    .isEqualTo(all.stream()
                            .filter(trade -> bars.time()[trade.exitBar()] <= now)
                            .toList());
            for (Trade trade : all) {
                if (bars.time()[trade.entryBar()] == next) {
                    assertThat(book.entries()).anySatisfy(order -> assertFilledAsOrdered(trade, order, bars, rules));
                }
                if (bars.time()[trade.exitBar()] == next
                        && EnumSet.of(ExitReason.TIMEOUT, ExitReason.OVERDUE).contains(trade.reason())
                        && trade.entryBar() < trade.exitBar()) {
                    assertThat(book.exits())
                            .extracting(Book.Exit::entryTime, Book.Exit::atClose)
                            .contains(tuple(bars.time()[trade.entryBar()], trade.reason() == ExitReason.TIMEOUT));
                }
            }
        }
    }

    private static void assertFilledAsOrdered(Trade trade, Book.Entry order, Bars bars, TradingRules rules) {
        assertThat(order.signalTime()).isEqualTo(bars.time()[trade.signalBar()]);
        assertThat(order.side()).isEqualTo(trade.side());
        long exitTime = bars.time()[trade.exitBar()];
        double distance = trade.exit() / trade.entry() - 1;
        boolean gapped = trade.exit() == bars.open()[trade.exitBar()];
        if (trade.reason() == ExitReason.TARGET && !gapped) {
            assertThat(distance).isCloseTo(order.target(), within(1e-12));
        } else if (trade.reason() == ExitReason.STOP && !gapped) {
            assertThat(distance).isCloseTo(order.stop(), within(1e-12));
        } else if (trade.reason() == ExitReason.TIMEOUT && rules.protocol() != Rules.Protocol.PAPER) {
            assertThat(exitTime).isEqualTo(order.lastBar());
        } else if (trade.reason() == ExitReason.OVERDUE) {
            assertThat(exitTime).isGreaterThan(order.lastBar());
        }
    }

    private static Bars calendarBars(Interval interval) {
        Bars prices = Samples.market(interval.isIntraday() ? interval : Interval.DAY, 0)
                .bars("A")
                .slice(0, 200);
        BarClock clock = ExchangeCalendar.NYSE.clock(interval);
        long[] stamps = clock.stamps(Samples.range("2019-07-01", "2024-01-01"))
                .limit(prices.size())
                .toArray();
        return new Bars(
                "A", clock, stamps, prices.open(), prices.high(), prices.low(), prices.close(), prices.volume());
    }

    /** Stretches of bars go missing, or are replaced by flat rows without volume. */
    private static Bars withHaltsAndHoles(Bars bars, SplittableRandom random) {
        var changed = new BarsBuilder();
        for (int bar = 0, left = 0; bar < bars.size(); bar++) {
            if (left-- <= 0 || bar + 1 == bars.size()) {
                changed.add(bars, bar);
                left = random.nextInt(12) == 0 ? random.nextInt(1, 7) : 0;
            } else if (random.nextBoolean()) {
                double stale = bars.close()[bar - 1];
                changed.add(bars.time()[bar], stale, stale, stale, stale, 0);
            }
        }
        return changed.build(bars.symbol(), bars.clock());
    }

    @Test
    void anOrderIsSizedByTheSpreadAndBracketedByTheQuantiles() {
        TradingRules rules = rules(
                "'ratios': [2], 'maxHold': 3, 'barriers': 'quantiles', 'fullSizeSpread': 0.125, 'costBps': 0, 'slippageBps': 0");
        Bars bars = Samples.daily(100, 100, 100, 100, 125, 140, 125, 140);
        var forecast = new Prediction(bars.time()[0], 0.01, -0.25, 0.25, null);
        long lastBar = Interval.dayStamp(LocalDate.of(2024, 1, 4));

        assertThat(run(rules, bars, 0, forecast).entries())
                .containsExactly(new Book.Entry("TEST", 1, 250, bars.time()[0], 100, 0.25, -0.125, lastBar));
        Book next = run(rules, bars, 1, forecast, Prediction.of(bars.time()[1], 0.5, rules));
        assertThat(next.positions())
                .containsExactly(new Book.Position("TEST", 1, 2, bars.time()[1], 125, 140, 156.25, 109.375, lastBar));
        assertThat(next.cash()).isCloseTo(750, within(1e-9));
        assertThat(next.equity()).isCloseTo(1030, within(1e-9));
        assertThat(next.declined()).containsExactly(new Book.Declined("TEST", bars.time()[1], NoSignal.POSITION_OPEN));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShortGoesOnLosingPastItsCapitalAndIsTheSymbolsLastTrade(boolean overlap) {
        TradingRules rules =
                rules("'ratios': [0], 'maxHold': 3, 'costBps': 0, 'slippageBps': 0, 'overlap': " + overlap);
        Bars bars = Samples.daily(10, 10, 10, 10, 10, 25, 10, 25, 25, 30, 25, 30, 30, 40, 30, 40, 40, 80, 40, 80);

        Book book = run(
                rules,
                bars,
                4,
                Prediction.of(bars.time()[0], -0.1, rules),
                Prediction.of(bars.time()[3], 0.5, rules),
                Prediction.of(bars.time()[4], 0.5, rules));

        assertThat(book.curve()).containsExactly(1, -0.5, -1, -2, -2);
        assertThat(book.trades().get(0).trades()).hasSize(1);
        assertThat(book.declined()).extracting(Book.Declined::reason).containsExactly(NoSignal.NO_CAPITAL);
    }

    @Test
    void monthsWithoutBarsEndAPositionAndAreReportedButFillNoOrder() {
        Bars whole = Samples.daily("A", 200);
        Bars bars = whole.filter(bar -> bar < 10 || bar >= 150);
        var backtest = new Backtest(engine(rules("'ratios': [0], 'maxHold': 5, 'overlap': true"), bars), 1, 1);

        List<Trade> trades = backtest.add(new Tape(bars, new Signals(new int[] {8, 9}, new double[] {9, 9})), List.of())
                .get(0)
                .trades();

        assertThat(trades)
                .extracting(Trade::entryBar, Trade::exitBar, Trade::exit, Trade::reason)
                .containsExactly(tuple(9, 10, whole.open()[150], ExitReason.OVERDUE));
        assertThat(backtest.warnings())
                .singleElement()
                .asString()
                .endsWith("The longest was A, for 140 sessions after 2019-01-15.");
    }

    @Test
    void aSeriesThatNeverHasVolumeIsStillTraded() {
        Bars bars = Samples.scaled(Samples.daily(10, 10, 10, 10, 11, 11, 11, 11, 12, 12, 12, 12), bar -> 1, bar -> 0);

        assertThat(new Brackets(0, 2, Fills.STOP_FIRST, false)
                        .trades(new Tape(bars, new Signals(new int[] {0}, new double[] {0.5}))))
                .extracting(Trade::entry, Trade::exit)
                .containsExactly(tuple(11.0, 12.0));
    }
}

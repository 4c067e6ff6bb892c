package io.barcast.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PortfolioTest {
    private static final double CAPITAL = 1000;
    private static final double ABSENT = Double.NaN;
    private static final String FREE = "'costBps': 0, 'slippageBps': 0, ";
    private static final DateRange YEAR = Samples.range("2024-01-01", "2024-12-31");
    private static final long[] DAYS = Samples.DAILY.stamps(YEAR).toArray();

    static TradingRules rules(String members) {
        return Json.read("{" + members.replace('\'', '"') + "}", Rules.class).resolve(Interval.DAY);
    }

    /** A day whose open is absent has no bar, and one whose move is absent has no forecast. */
    private static Engine.Input symbol(String name, double[] open, double[] close, double... moves) {
        double[] volume = new double[open.length];
        Arrays.fill(volume, 1);
        var bars = new Bars(
                name,
                Samples.DAILY,
                Arrays.copyOf(DAYS, open.length),
                open,
                IntStream.range(0, open.length)
                        .mapToDouble(i -> Math.max(open[i], close[i]))
                        .toArray(),
                IntStream.range(0, open.length)
                        .mapToDouble(i -> Math.min(open[i], close[i]))
                        .toArray(),
                close,
                volume);
        return new Engine.Input(
                bars.filter(bar -> open[bar] > 0),
                FinerBars.NONE,
                IntStream.range(0, moves.length)
                        .filter(i -> !Double.isNaN(moves[i]))
                        .mapToObj(i -> new Prediction(DAYS[i], moves[i], moves[i], moves[i], null))
                        .toList());
    }

    /** Each bar closes where it opens. */
    private static Engine.Input flat(String name, double[] prices, double... moves) {
        return symbol(name, prices, prices, moves);
    }

    private static double[] at(double... prices) {
        return prices;
    }

    private static Book run(String rules, int day, Engine.Input... symbols) {
        return new Engine(rules(rules), Samples.DAILY, YEAR, CAPITAL, symbols.length).run(List.of(symbols), DAYS[day]);
    }

    private static Backtester backtest(String rules, int day, Engine.Input... symbols) {
        var range = new DateRange(YEAR.from(), Samples.DAILY.dateOf(DAYS[day]));
        Backtester backtester =
                Backtester.of(new Engine(rules(rules), Samples.DAILY, range, CAPITAL, symbols.length), 1, 1);
        Arrays.stream(symbols).forEach(symbol -> NoSkill.add(backtester, symbol.bars(), symbol.predictions()));
        return backtester;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 0 1 equal",
                "2 2 3 equal",
                "0 2 4 equal",
                "4 0 5 inverse-volatility",
                "3 2 2 inverse-volatility"
            })
    void equityMatchesVectorbts(String portfolio) {
        Engine.Input[] symbols = Oracle.rows("portfolio-bars.csv").stream()
                .collect(Collectors.groupingBy(row -> row.get("symbol")))
                .entrySet()
                .stream()
                .map(own -> symbol(
                        own.getKey(),
                        Oracle.column(own.getValue(), "open"),
                        Oracle.column(own.getValue(), "close"),
                        Oracle.column(own.getValue(), "move")))
                .toArray(Engine.Input[]::new);
        double[] expected = Oracle.column(Oracle.rows("portfolio-equity.csv"), portfolio);
        String rules = "'portfolio': {'top': %s, 'bottom': %s, 'every': %s, 'weights': '%s'}"
                .formatted((Object[]) portfolio.split(" ", -1));

        Book book = run(rules, expected.length - 1, symbols);
        Backtester backtest = backtest(rules, expected.length - 1, symbols);

        assertThat(book.curve()).containsExactly(expected, within(1e-12));
        assertThat(backtest.equity().byRatio().get(0)).isEqualTo(book.curve());
        assertThat(book.trades().stream().mapToDouble(SymbolTrades::netReturn).sum())
                .isCloseTo(book.equity() / CAPITAL - 1, within(1e-12));
    }

    /** Follows only the published orders, as a broker would, and must end each bar with the book's own positions and cash. */
    @ParameterizedTest
    @CsvSource({
        "DAY, 2024-06-30, 3, equal",
        "DAY, 2024-06-30, 1, inverse-volatility",
        "HOUR, 2024-01-31, 4, inverse-volatility"
    })
    void placingEachBarsOrdersGivesTheNextBarsBook(Interval interval, LocalDate end, int every, String weights) {
        var random = new SplittableRandom(every);
        var market =
                new GeneratedMarket(every, ExchangeCalendar.NYSE.clock(interval), new DateRange(YEAR.from(), end), 0);
        Map<String, Engine.Input> symbols = new TreeMap<>();
        for (int i = 0; i < 6; i++) {
            Bars bars = market.bars("S" + i)
                    .slice(i == 0 ? 30 : 0, i == 1 ? 70 : 120)
                    .filter(bar -> random.nextInt(8) > 0);
            symbols.put(
                    bars.symbol(),
                    new Engine.Input(
                            bars,
                            FinerBars.NONE,
                            Arrays.stream(bars.time())
                                    .mapToObj(time -> new Prediction(
                                            time,
                                            random.nextDouble(-0.1, 0.1),
                                            0,
                                            0,
                                            random.nextInt(10) == 0 ? NoSignal.GATE : null))
                                    .toList()));
        }
        var engine = new Engine(
                rules("'portfolio': {'top': 2, 'bottom': 2, 'every': %d, 'weights': '%s'}".formatted(every, weights)),
                market.clock(),
                market.range(),
                CAPITAL,
                6);
        Map<String, Double> orders = new HashMap<>();
        Map<String, Double> shares = new HashMap<>();
        double cash = CAPITAL;
        int fills = 0;

        for (long stamp : market.clock().stamps(market.range()).limit(120).toArray()) {
            for (Map.Entry<String, Double> order : orders.entrySet()) {
                Bars bars = symbols.get(order.getKey()).bars();
                if (bars.indexOf(stamp) >= 0) {
                    double amount = order.getValue() * bars.open()[bars.indexOf(stamp)];
                    cash -= amount + 0.0006 * Math.abs(amount);
                    shares.merge(order.getKey(), order.getValue(), Double::sum);
                    fills++;
                }
            }
            Book book = engine.run(List.copyOf(symbols.values()), stamp);
            shares.values().removeIf(held -> Math.abs(held) < 1e-9);
            assertThat(book.cash()).isCloseTo(cash, within(1e-8));
            assertThat(book.positions())
                    .hasSize(shares.size())
                    .allSatisfy(held ->
                            assertThat(held.side() * held.shares()).isCloseTo(shares.get(held.symbol()), within(1e-9)));
            orders.clear();
            book.entries().forEach(entry -> orders.merge(entry.symbol(), entry.side() * entry.shares(), Double::sum));
            book.exits().forEach(exit -> orders.merge(exit.symbol(), -exit.side() * exit.shares(), Double::sum));
        }
        assertThat(fills).isGreaterThan(80);
    }

    @Test
    void aHaltedPositionIsSoldWhenItTradesAgainAndItsMoneyIsNotSpentMeanwhile() {
        Book book = run(
                FREE + "'portfolio': {'top': 2, 'every': 2}",
                4,
                flat("A", at(10, 10, ABSENT, ABSENT, 4), 0.3),
                flat("B", at(10, 10, 10, 10, 10), 0.2, ABSENT, 0.2),
                flat("C", at(10, 10, 10, 10, 10), 0.1, ABSENT, 0.1));

        assertThat(book.curve()).containsExactly(at(1, 1, 1, 1, 0.7), within(1e-12));
        assertThat(book.positions())
                .extracting(Book.Position::symbol, Book.Position::value)
                .containsExactly(tuple("B", 250.0), tuple("C", 250.0));
        assertThat(book.trades().get(0).trades())
                .extracting(Trade::exitBar, Trade::exit, Trade::reason)
                .containsExactly(tuple(4, 4.0, ExitReason.REBALANCE));
    }

    @Test
    void aDelistedPositionKeepsItsLastCloseAndIsNamed() {
        Backtester backtester = backtest(
                FREE + "'portfolio': {'top': 2, 'every': 1}",
                3,
                flat("GONE", at(10, 10, 8), 0.2),
                flat("B", at(10, 10, 10, 10), 0.1, ABSENT, ABSENT, 0.1));

        assertThat(backtester.report(false).sweep().get(0).netReturn()).isCloseTo(-0.1, within(1e-12));
        assertThat(String.join(" ", backtester.warnings()))
                .contains(
                        "Positions in GONE",
                        "40.0% of the starting capital",
                        "At 1 of 2 rebalances fewer than 2 symbols");
    }

    @Test
    void placesThatCannotBeFilledStayInCashAndNoSymbolIsOnBothSides() {
        Book book = run(
                "'portfolio': {'top': 2, 'bottom': 2}",
                0,
                flat("A", at(8), -0.2),
                flat("B", at(8), -0.1),
                flat("C", at(8)),
                flat("D", at(ABSENT, 8), 0.5));

        assertThat(book.entries())
                .extracting(Book.Entry::symbol, Book.Entry::side, Book.Entry::amount)
                .containsExactly(tuple("A", -1, 250.0), tuple("B", 1, 250.0));
    }

    @Test
    void aGateKeepsAPlaceInCashAndTheCapLimitsTheOthers() {
        Engine.Input gated = flat("A", at(8, 8), 0.3, 0.3);
        gated = new Engine.Input(
                gated.bars(),
                FinerBars.NONE,
                gated.predictions().stream()
                        .map(one -> one.declinedFor(NoSignal.GATE))
                        .toList());
        Engine.Input[] symbols = {gated, flat("B", at(8, 8), 0.2), flat("C", at(8, 8), 0.1)};
        String rules = "'portfolio': {'top': 2}, 'risk': {'maxWeight': 0.25}";

        Book book = run(rules, 0, symbols);

        assertThat(book.entries())
                .extracting(Book.Entry::symbol, Book.Entry::amount)
                .containsExactly(tuple("B", 250.0));
        assertThat(book.declined())
                .extracting(Book.Declined::reason)
                .containsExactly(NoSignal.GATE, NoSignal.NOT_PICKED);
        assertThat(run(rules, 1, symbols).declined())
                .extracting(Book.Declined::reason)
                .containsExactly(NoSignal.BETWEEN_REBALANCES);
    }

    @Test
    void aShortThatLosesEverythingLeavesADebtAndEndsTheTrading() {
        Backtester backtester = backtest(
                FREE + "'portfolio': {'bottom': 1, 'every': 2}", 4, flat("A", at(10, 10, 25, 30, 5), 0, 0, 0, 0, 0));

        assertThat(backtester.equity().byRatio().get(0)).containsExactly(at(1, 1, -0.5, -1, -1), within(1e-12));
        assertThat(backtester.warnings())
                .containsExactly("The portfolio lost all of its capital. Any debt counts in full.");
        assertThat(Json.write(backtester.report(false))).doesNotContain("NaN", "Infinity");
    }

    /** The first ranking is exactly right, and the second has one neighbouring pair swapped, which is 1 - 6 * 2 / 120. */
    @Test
    void turnoverCostsAndRankCorrelationAreThoseWorkedOutByHand() {
        PortfolioFigures figures = backtest(
                        "'costBps': 100, 'slippageBps': 0, 'portfolio': {'top': 1, 'every': 2}",
                        4,
                        flat("A", at(10, 10, 10, 10, 10), 0.5, ABSENT, 0.1),
                        flat("B", at(10, 10, 9, 9, 9.9), 0.4, ABSENT, 0.2),
                        flat("C", at(10, 10, 8, 8, 9.6), 0.3, ABSENT, 0.3),
                        flat("D", at(10, 10, 7, 7, 14), 0.2, ABSENT, 0.4),
                        flat("E", at(10, 10, 6, 6, 9), 0.1, ABSENT, 0.5))
                .report(false)
                .sweep()
                .get(0)
                .portfolio();

        assertThat(figures.rebalances()).isEqualTo(2);
        assertThat(figures.costs()).isCloseTo(0.01 * (1 + 1 + 0.99), within(1e-12));
        assertThat(figures.turnover()).isCloseTo((0.5 + 1.99 / 0.99 / 2) / 2, within(1e-12));
        assertThat(figures.rankCorrelation()).isCloseTo((1 + 0.9) / 2, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            'portfolio': {};                               must be at least 1
            'portfolio': {'top': 1, 'every': 0};           every
            'portfolio': {'top': 1}, 'ratios': [2];        applies to brackets
            'portfolio': {'top': 1}, 'threshold': 0.01;    trades by rank
            'portfolio': {'bottom': 1}, 'longOnly': true;  contradicts portfolio.bottom
            'portfolio': {'top': 1, 'bottom': 1};          the number of symbols to rank is 1
            """)
    void rulesThatCannotBeFollowedAreRefused(String rules, String reason) {
        assertThatThrownBy(() -> backtest(rules, 0, flat("A", at(10)))).hasStackTraceContaining(reason);
    }

    @ParameterizedTest
    @EnumSource
    void rankingsWithoutSkillRarelyGetAnEdge(NoSkill.Ranker ranker) {
        assertThat(IntStream.range(0, 21)
                        .filter(seed -> NoSkill.findsEdge(ranker, NoSkill.PORTFOLIOS.get(seed % 3), 0, seed))
                        .count())
                .isLessThanOrEqualTo(3);
    }

    @Test
    void rankingByAPlantedTrendGetsAnEdge() {
        assertThat(NoSkill.PORTFOLIOS)
                .allMatch(portfolio -> NoSkill.findsEdge(NoSkill.Ranker.RECENT_WINNERS, portfolio, NoSkill.PATTERN, 1));
    }
}

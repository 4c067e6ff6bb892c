package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.Seeds;
import io.barcast.support.Table;
import io.barcast.support.Text;
import io.barcast.testing.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Backtests of signals without skill, on generated markets that have drift and a common factor but no pattern. */
public final class NoSkill {
    static final DateRange RANGE = Samples.range("2022-01-01", "2024-06-30");

    static final List<Portfolio> PORTFOLIOS = List.of(
            new Portfolio(3, 0, 5, Portfolio.Weights.EQUAL),
            new Portfolio(3, 3, 1, Portfolio.Weights.EQUAL),
            new Portfolio(4, 2, 10, Portfolio.Weights.INVERSE_VOLATILITY));
    static final double PATTERN = 0.4;

    private static final int SYMBOLS = 6;
    private static final int RANKED_SYMBOLS = 12;

    /** Ways of trading that have fooled other controls. */
    enum Habit implements Labelled {
        COIN_FLIPS,
        PERSISTENT_SIDE,
        MOSTLY_LONG,
        LONG_ONLY,
        BUYING_DIPS
    }

    /** Ways of ranking symbols. The last has skill where a trend is planted. */
    enum Ranker implements Labelled {
        COIN_FLIPS,
        FAVOURITES,
        MOST_VOLATILE,
        RECENT_LOSERS,
        RECENT_WINNERS
    }

    private NoSkill() {}

    /** Prints the share of false edges for each habit and fill rule, and for each ranking and portfolio. The argument is the number of seeds. */
    public static void main(String[] arguments) {
        int seeds = Integer.parseInt(arguments[0]);
        Table<Habit> table = Table.of(List.of(Habit.values())).column("signals", Habit::label);
        for (Fills fills : Fills.values()) {
            table.column(fills.label(), habit -> share(seeds, seed -> findsEdge(habit, fills, seed)));
        }
        System.out.println(table.text());
        printPortfolios(seeds);
    }

    static void printPortfolios(int seeds) {
        Table<Ranker> table = Table.of(List.of(Ranker.values())).column("ranking", Ranker::label);
        for (Portfolio portfolio : PORTFOLIOS) {
            table.column(portfolio.name(), ranker -> share(seeds, seed -> findsEdge(ranker, portfolio, 0, seed)));
        }
        System.out.println("\n" + table.text() + "\n");
        for (Portfolio portfolio : PORTFOLIOS) {
            System.out.println("recent winners with a planted trend, " + portfolio.name() + ": "
                    + share(seeds, seed -> findsEdge(Ranker.RECENT_WINNERS, portfolio, PATTERN, seed)));
        }
    }

    private static String share(int seeds, IntPredicate found) {
        return Text.share(
                (double) IntStream.range(0, seeds).parallel().filter(found).count() / seeds);
    }

    static boolean findsEdge(Ranker ranker, Portfolio portfolio, double pattern, long seed) {
        var market = new GeneratedMarket(seed, Samples.DAILY, RANGE, pattern);
        TradingRules rules = Json.convert(Map.of("portfolio", portfolio, "costBps", 0, "slippageBps", 0), Rules.class)
                .resolve(Interval.DAY);
        Backtester backtester =
                Backtester.of(new Engine(rules, Samples.DAILY, RANGE, Engine.USUAL_CAPITAL, RANKED_SYMBOLS), 200, seed);
        for (int symbol = 0; symbol < RANKED_SYMBOLS; symbol++) {
            Bars bars = market.bars("S" + symbol);
            double[] close = bars.close();
            SplittableRandom own = Seeds.stream(seed, "own", symbol);
            double liking = own.nextDouble();
            List<Prediction> predictions = new ArrayList<>();
            for (int i = 20; i < close.length; i++) {
                liking = own.nextInt(40) == 0 ? own.nextDouble() : liking;
                double move = switch (ranker) {
                    case COIN_FLIPS -> own.nextDouble();
                    case FAVOURITES -> liking;
                    case MOST_VOLATILE ->
                        IntStream.range(i - 10, i)
                                .mapToDouble(bar -> Math.abs(close[bar + 1] / close[bar] - 1))
                                .sum();
                    case RECENT_LOSERS -> 1 - close[i] / close[i - 5];
                    case RECENT_WINNERS -> close[i] / close[i - 20] - 1;
                };
                predictions.add(Prediction.of(bars.time()[i], move, rules));
            }
            add(backtester, bars, predictions);
        }
        return backtester.report(false).sweep().get(0).verdict() == Verdict.EDGE;
    }

    /** For a portfolio, which has no use for bracket signals. */
    static void add(Backtester backtester, Bars bars, List<Prediction> predictions) {
        backtester.add(
                bars,
                FinerBars.NONE,
                new Screening.Screened(predictions, new Signals(new int[0], new double[0]), List.of()));
    }

    static boolean findsEdge(Habit habit, Fills fills, long seed) {
        var market = new GeneratedMarket(seed, Samples.DAILY, RANGE, 0);
        TradingRules strategy = Json.convert(Map.of("fills", fills, "costBps", 0, "slippageBps", 0), Rules.class)
                .resolve(Interval.DAY);
        var backtest =
                new Backtest(new Engine(strategy, Samples.DAILY, RANGE, Engine.USUAL_CAPITAL, SYMBOLS), 200, seed);
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            Bars bars = market.bars("S" + symbol);
            double[] moves = moves(habit, bars, Seeds.stream(seed, "shared"), Seeds.stream(seed, "own", symbol));
            int[] signalled =
                    IntStream.range(0, moves.length).filter(i -> moves[i] != 0).toArray();
            backtest.add(
                    new Tape(
                            bars,
                            new Signals(
                                    signalled,
                                    Arrays.stream(signalled)
                                            .mapToDouble(i -> moves[i])
                                            .toArray())),
                    List.of());
        }
        return backtest.report(false).sweep().stream().anyMatch(row -> row.verdict() == Verdict.EDGE);
    }

    private static double[] moves(Habit habit, Bars bars, SplittableRandom shared, SplittableRandom own) {
        double[] moves = new double[bars.size()];
        int mood = shared.nextBoolean() ? 1 : -1;
        for (int i = 5; i < moves.length; i++) {
            mood *= shared.nextInt(40) == 0 ? -1 : 1;
            int side = switch (habit) {
                case COIN_FLIPS -> own.nextBoolean() ? 1 : -1;
                case PERSISTENT_SIDE -> mood;
                case MOSTLY_LONG -> own.nextInt(10) == 0 ? -1 : 1;
                case LONG_ONLY -> own.nextBoolean() ? 1 : 0;
                case BUYING_DIPS -> bars.close()[i] < 0.97 * bars.close()[i - 5] ? 1 : 0;
            };
            moves[i] = side * own.nextDouble(0.02, 0.06);
        }
        return moves;
    }
}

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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Backtests of signals without skill, on generated markets that have drift and a common factor but no pattern. */
public final class NoSkill {
    static final DateRange RANGE = Samples.range("2022-01-01", "2024-06-30");

    private static final int SYMBOLS = 6;

    /** Ways of trading that have fooled other controls. */
    enum Habit implements Labelled {
        COIN_FLIPS,
        PERSISTENT_SIDE,
        MOSTLY_LONG,
        LONG_ONLY,
        BUYING_DIPS
    }

    private NoSkill() {}

    /** Prints the share of false edges for each habit and fill rule; the argument is the number of seeds. */
    public static void main(String[] arguments) {
        int seeds = Integer.parseInt(arguments[0]);
        Table<Habit> table = Table.of(List.of(Habit.values())).column("signals", Habit::label);
        for (Fills fills : Fills.values()) {
            table.column(
                    fills.label(),
                    habit -> Text.share((double) IntStream.range(0, seeds)
                                    .parallel()
                                    .filter(seed -> findsEdge(habit, fills, seed))
                                    .count()
                            / seeds));
        }
        System.out.println(table.text());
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

package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.forecast.Preset;
import io.barcast.market.BarClock;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.queue.Failure;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.report.Export;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs a strategy night by night as its bars arrive, through ordinary bad days, and then backtests it. On the way one
 * symbol splits and another is halted, a second version is promoted, workers die, nights are repeated and missed, and side
 * forecasts are made.
 *
 * @param all each symbol's bars, of which the nights are the last
 */
record NightByNight(List<Bars> all, Preset preset, int nights, long seed) {
    static final List<String> RULES = List.of(
            "threshold: 0, longOnly: false, maxHold: 3",
            "portfolio: {top: 2, bottom: 1, every: 2, weights: inverse-volatility}");

    /** The book and the backtest of one strategy. */
    record Outcome(
            List<Map<String, String>> booked,
            List<Map<String, String>> backtested,
            double[] bookEquity,
            double[] backtestEquity) {
        private static final List<String> NAMING =
                List.of("ratio", "symbol", "signalTime", "entryTime", "exitTime", "side", "reason", "model");

        static List<List<String>> named(List<Map<String, String>> trades) {
            return trades.stream()
                    .map(trade -> NAMING.stream().map(trade::get).toList())
                    .toList();
        }

        /** The largest relative difference in any entry, exit or day's equity. */
        double largestDifference() {
            return Math.max(
                    difference(bookEquity, backtestEquity),
                    Stream.of("entry", "exit")
                            .mapToDouble(
                                    price -> difference(Oracle.column(booked, price), Oracle.column(backtested, price)))
                            .max()
                            .orElseThrow());
        }

        private static double difference(double[] one, double[] other) {
            return one.length != other.length
                    ? Double.POSITIVE_INFINITY
                    : IntStream.range(0, one.length)
                            .mapToDouble(i -> Math.abs(one[i] / other[i] - 1))
                            .max()
                            .orElse(0);
        }
    }

    /** One outcome for each of the rules, which are the members of a YAML object. */
    List<Outcome> run(List<String> rules, int stride) {
        var random = new SplittableRandom(seed);
        BarClock clock = all.get(0).clock().calendar().clock(preset.defaults().interval());
        List<DueBar> dues = dues(clock, stride);
        DueBar first = dues.get(0);
        DueBar last = dues.get(nights - 1);
        int split = random.nextInt(2, nights - 2);
        int halt = random.nextInt(1, nights - 3);
        List<Bars> market = new ArrayList<>(all);
        Bars halted = all.get(1);
        market.set(
                1,
                halted.filter(bar -> halted.clock().closes(halted.time()[bar])
                                <= dues.get(halt).closes().getEpochSecond()
                        || halted.clock().closes(halted.time()[bar])
                                > dues.get(halt + 2).closes().getEpochSecond()));
        Map<String, String> database = TestDatabases.create();
        var app = new TestApp(database);
        try {
            deliver(
                    app,
                    market,
                    Long.MIN_VALUE,
                    clock.calendar().startOf(first.dates().from()));
            app.train("m", preset, "", "'maxSteps': 60");
            // Without a prior to fall back on, this version's network always counts.
            app.train("m", preset, "recipe: paper\npromote: always", "'maxSteps': 60");
            promoteAt(app, dues.get(random.nextInt(1, nights / 2)).closes());
            for (int i = 0; i < rules.size(); i++) {
                app.apply("name: s" + i + "\nmodel: m\ncapital: 50000\nrules: {signalStride: " + stride + ", "
                        + rules.get(i) + "}");
            }
            for (int night = 0; night < nights; night++) {
                DueBar due = dues.get(night);
                if (night == split) {
                    market.set(0, Samples.scaled(all.get(0), bar -> 0.25, bar -> 4));
                    deliver(
                            app,
                            market.subList(0, 1),
                            Long.MIN_VALUE,
                            due.closes().getEpochSecond());
                    app.close();
                    app = new TestApp(database);
                }
                deliver(
                        app,
                        market,
                        due.closes().minus(Duration.ofDays(15)).getEpochSecond(),
                        due.closes().getEpochSecond());
                for (int i = 0; i < rules.size(); i++) {
                    night(app, "s" + i, due, night == 0 || due.equals(last) ? 0 : random.nextInt(8));
                }
            }
            List<Outcome> outcomes = new ArrayList<>();
            for (int i = 0; i < rules.size(); i++) {
                outcomes.add(outcome(app, "s" + i, new DateRange(first.dates().from(), last.date())));
            }
            return outcomes;
        } finally {
            app.close();
        }
    }

    /** Intraday, the first is the first of its day, as in a backtest from that day. */
    private List<DueBar> dues(BarClock clock, int stride) {
        Deque<DueBar> dues = new ArrayDeque<>(List.of(
                DueBar.by(clock, all.get(0).date(all.get(0).size() - 1))));
        while (dues.size() <= nights) {
            dues.push(DueBar.by(clock, dues.peek().closes().getEpochSecond() - 1, stride));
        }
        assertThat(dues.pop().endsSession()).as("the nights fill whole days").isTrue();
        return List.copyOf(dues);
    }

    private static void night(TestApp app, String strategy, DueBar due, int mishap) {
        String spec = "kind: forecast\nstrategy: " + strategy + "\nasOf: " + due.closes();
        switch (mishap) {
            case 1 -> {} // The night is missed.
            case 2 -> {
                app.run(spec);
                app.run(spec);
            }
            case 3 -> {
                app.run("kind: forecast\nmodel: m\nsymbols: ["
                        + app.stores.bars().all().get(0).symbol()
                        + "]\nrules: {threshold: 0, costBps: 0}\nmaxMissing: 1\nasOf: " + due.closes());
                app.run(spec);
            }
            case 4 -> {
                long job = app.submit(spec).id();
                app.leases.fail(app.claims.toward(job).orElseThrow(), new Failure(FailureReason.CRASHED, "killed"));
                app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now() where id = ?", job));
                assertThat(app.finish(job).state()).isEqualTo(JobState.SUCCEEDED);
            }
            case 5 -> app.run(spec + "\nshards: 2");
            default -> app.run(spec);
        }
    }

    /** Loads the bars that close after one moment, and by another. */
    private static void deliver(TestApp app, List<Bars> market, long after, long until) {
        app.ingest(market.stream()
                .map(bars -> bars.filter(bar -> {
                    long closes = bars.clock().closes(bars.time()[bar]);
                    return closes > after && closes <= until;
                }))
                .filter(bars -> bars.size() > 0)
                .toArray(Bars[]::new));
    }

    /** The nights lie in the past, so the second version's promotion is moved in among them. */
    private static void promoteAt(TestApp app, Instant moment) {
        app.jdbi.useHandle(handle -> handle.execute(
                "update promotion set at = case cause when 'first' then '2000-01-01' else ?::timestamptz end",
                moment.toString()));
    }

    private static Outcome outcome(TestApp app, String strategy, DateRange range) {
        Job backtest = app.run("kind: backtest\nstrategy: " + strategy + "\nreuse: false\nfrom: " + range.from()
                + "\nto: " + range.to());
        double capital = backtest.resultAs(BacktestResult.class).capital();
        return new Outcome(
                StrategyTest.csv(app, strategy, Strategy.File.TRADES),
                app.export(backtest, Export.TRADES),
                app.barcast.strategies().equity(strategy, 1).stream()
                        .mapToDouble(Strategy.Equity::equity)
                        .toArray(),
                Arrays.stream(app.barcast
                                .backtests()
                                .equity(backtest.id())
                                .byRatio()
                                .get(0))
                        .map(value -> capital * value)
                        .toArray());
    }
}

package io.barcast.backtest;

import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import io.barcast.training.Speed;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Barcast's side of the row {@code portfolio} of {@code bench/run}, on a generated market. It leaves its prices, forecasts
 * and equity in a folder for the peer, and prints one line of JSON.
 */
public final class PortfolioSpeed {
    private static final int SYMBOLS = 500;

    /** The peer is handed arrays and weights, so {@code seconds} starts from arrays and rankings. */
    private record Time(double seconds, double secondsFromBars) {}

    private PortfolioSpeed() {}

    public static void main(String[] arguments) throws IOException {
        var market = new GeneratedMarket(1, Samples.DAILY, Samples.range("2015-01-01", "2024-12-31"), 0);
        TradingRules rules = Json.convert(Map.of("portfolio", new Portfolio(50, 50, 5, null)), Rules.class)
                .resolve(Interval.DAY);
        var engine = new Engine(rules, market.clock(), market.range(), Engine.USUAL_CAPITAL, SYMBOLS);
        var random = new SplittableRandom(1);
        List<Engine.Input> inputs = IntStream.range(0, SYMBOLS)
                .mapToObj(symbol -> market.bars("S" + symbol))
                .map(bars -> new Engine.Input(
                        bars,
                        FinerBars.NONE,
                        Arrays.stream(bars.time())
                                .mapToObj(time -> Prediction.of(time, random.nextDouble(-0.1, 0.1), rules))
                                .toList()))
                .toList();
        var trader = new PortfolioTrader(engine, engine.lastBar());
        inputs.forEach(trader::add);
        List<Ranking> rankings = trader.rankings();

        Path folder = Files.createDirectories(Path.of(arguments[0]));
        List<Panel.Column> columns = trader.panel().columns();
        write(folder.resolve("open"), columns.stream().map(Panel.Column::open).toList());
        write(folder.resolve("close"), columns.stream().map(Panel.Column::close).toList());
        write(folder.resolve("move"), columns.stream().map(Panel.Column::move).toList());
        write(folder.resolve("equity"), List.of(trader.book().curve()));
        System.out.println(Json.write(new Time(
                Speed.timed(10, 30, () -> trader.book(rankings, trader.trade(rankings))),
                Speed.timed(2, 5, () -> engine.run(inputs, engine.lastBar())))));
    }

    private static void write(Path file, List<double[]> columns) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (double[] column : columns) {
                for (double value : column) {
                    out.writeDouble(value);
                }
            }
        }
    }
}

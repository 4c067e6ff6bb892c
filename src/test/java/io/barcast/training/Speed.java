package io.barcast.training;

import static java.util.Objects.requireNonNull;

import io.barcast.app.Barcast;
import io.barcast.app.Settings;
import io.barcast.backtest.Brackets;
import io.barcast.backtest.ExitReason;
import io.barcast.backtest.Fills;
import io.barcast.backtest.Signals;
import io.barcast.backtest.Tape;
import io.barcast.backtest.Trade;
import io.barcast.bars.StoredSeries;
import io.barcast.bars.SymbolSelection;
import io.barcast.feature.Channel;
import io.barcast.feature.FeatureSet;
import io.barcast.feature.Features;
import io.barcast.forecast.Checkpoints;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.NetworkSettings.AttentionOrder;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Runs;
import io.barcast.forecast.Splits;
import io.barcast.forecast.TrainingSet;
import io.barcast.forecast.model.Recipe;
import io.barcast.forecast.network.UntrainedNetwork;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.Progress;
import io.barcast.tensor.Affine;
import io.barcast.tensor.Compute;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Lanes;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import io.barcast.testing.TestStores;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;

/**
 * Barcast's side of {@code bench/run}, on the bars in {@code BARCAST_HOME}. It times the classes that jobs run, by the
 * peers' rule: the median of the runs that follow a warm-up. It prints one line of JSON.
 */
public final class Speed {
    private static final int WARM_UP_STEPS = 2;
    private static final double MOVE = 0.004;

    private record Rate(double windowsPerSecond, double gigaflops, double peakGigaflops) {}

    private record Time(double seconds) {}

    private record Simulation(double seconds, long trades, long sumOfBars) {}

    /** Ends a training run once enough steps have been timed, as a cancelled job's would end. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final Jdbi jdbi;
    private final TestStores stores;
    private final Supplier<Compute> compute;

    private Speed(Jdbi jdbi, Supplier<Compute> compute) {
        this.jdbi = jdbi;
        this.stores = TestStores.on(jdbi);
        this.compute = compute;
    }

    public static void main(String[] arguments) throws IOException {
        var settings = new Settings(System.getenv());
        try (Barcast barcast = Barcast.open(settings)) {
            var speed = new Speed(barcast.database().jdbi(), settings.compute());
            Object result = switch (arguments[0]) {
                case "train" -> speed.train(Labelled.parse(Preset.class, arguments[1]), Integer.parseInt(arguments[2]));
                case "infer" -> speed.infer(Labelled.parse(Preset.class, arguments[1]), Integer.parseInt(arguments[2]));
                case "channels" -> speed.channels();
                case "brackets" -> speed.brackets();
                case "load" -> speed.load();
                case "columns" -> speed.writeColumns(Path.of(arguments[1]));
                default -> throw new IllegalArgumentException("no such work: " + arguments[0]);
            };
            System.out.println(Json.write(result));
        }
    }

    private Rate train(Preset preset, int steps) {
        TrainingSet data = load(preset, 30);
        List<Long> ends = new ArrayList<>();
        var afterEachStep = new Checkpoints("", Optional::empty, unused -> {
            ends.add(System.nanoTime());
            if (ends.size() == WARM_UP_STEPS + steps) {
                throw new Enough();
            }
        });
        try {
            Recipe.kindOf(Recipe.ROBUST).fit(Runs.of(data, 1, compute, point -> {}, afterEachStep));
            throw new IllegalStateException("too few bars for " + steps + " steps");
        } catch (Enough e) {
            // A GPU works behind the host, so there only the mean over many steps tells its speed.
            double seconds = compute.get().device() == DeviceKind.CUDA
                    ? (ends.get(ends.size() - 1) - ends.get(WARM_UP_STEPS - 1)) / 1e9 / steps
                    : median(IntStream.range(WARM_UP_STEPS, ends.size())
                            .mapToDouble(step -> (ends.get(step) - ends.get(step - 1)) / 1e9));
            // The way back takes two products for each one on the way forward.
            return rate(data.settings(), data.settings().training().batch() / seconds, 3);
        }
    }

    private Rate infer(Preset preset, int runs) {
        TrainingSet data = load(preset, 30);
        double windowsPerSecond;
        try (var network =
                new UntrainedNetwork(data, 3 * data.settings().training().batch(), compute.get())) {
            windowsPerSecond = network.windows() / timed(1, runs, network::forecast);
        }
        return rate(data.settings(), windowsPerSecond, 1);
    }

    private Time channels() {
        List<Bars> symbols = intraday();
        return new Time(timed(
                10,
                30,
                () -> symbols.stream()
                        .mapToDouble(bars -> new Features(bars, FeatureSet.BASIC).column(Channel.RSI)[bars.size() - 1])
                        .sum()));
    }

    /** The peer can place only one order in a bar, so there is a signal at every bar but those on which a trade ends. */
    private Simulation brackets() {
        var brackets = new Brackets(2, 1_000_000, Fills.STOP_FIRST, false);
        List<Tape> tapes = new ArrayList<>();
        for (Bars bars : intraday()) {
            List<Trade> fromEachBar =
                    new Brackets(2, brackets.maxHold(), Fills.STOP_FIRST, true).trades(tape(bars, new BitSet()));
            var exits = new BitSet();
            for (int signal = 0; signal < fromEachBar.size(); signal = exits.length()) {
                exits.set(fromEachBar.get(signal).exitBar());
            }
            tapes.add(tape(bars, exits));
        }
        double seconds = timed(
                10,
                30,
                () -> tapes.stream()
                        .mapToInt(tape -> brackets.trades(tape).size())
                        .sum());
        LongSummaryStatistics closed = tapes.stream()
                .flatMap(tape -> brackets.trades(tape).stream())
                .filter(trade -> trade.reason() != ExitReason.OPEN)
                .mapToLong(trade -> trade.entryBar() + trade.exitBar())
                .summaryStatistics();
        return new Simulation(seconds, closed.getCount(), closed.getSum());
    }

    private static Tape tape(Bars bars, BitSet silent) {
        int[] signals =
                IntStream.range(0, bars.size()).filter(bar -> !silent.get(bar)).toArray();
        double[] moves = Arrays.stream(signals)
                .mapToDouble(bar -> ((bar * 2654435761L) >> 16) % 2 == 0 ? MOVE : -MOVE)
                .toArray();
        return new Tape(bars, new Signals(signals, moves));
    }

    private Time load() {
        return new Time(timed(1, 2, () -> load(Preset.HELIOS, Integer.MAX_VALUE)));
    }

    private int writeColumns(Path folder) throws IOException {
        List<Bars> symbols = intraday();
        for (Bars bars : symbols) {
            Path file = Files.createDirectories(folder).resolve(bars.symbol());
            try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                for (double[] column : List.of(bars.open(), bars.high(), bars.low(), bars.close(), bars.volume())) {
                    for (double value : column) {
                        out.writeDouble(value);
                    }
                }
            }
        }
        return symbols.size();
    }

    private List<Bars> intraday() {
        return stores.bars().at(Interval.FIVE_MINUTES).values().stream()
                .map(series -> stores.bars().load(series, series.span()))
                .toList();
    }

    /** Every bar of the first few symbols, as a training job loads them. */
    private TrainingSet load(Preset preset, int mostSymbols) {
        Interval interval = preset.defaults().interval();
        List<StoredSeries> series = SymbolSelection.everything(stores.bars(), interval, null).series().stream()
                .limit(mostSymbols)
                .toList();
        DateRange span = StoredSeries.wholeSpan(series);
        LocalDate cut = span.to().minusDays(span.days() / 10);
        var splits = new Splits(new DateRange(span.from(), cut), new DateRange(cut.plusDays(1), span.to()));
        TrainPlan spec = Json.convert(
                Map.of("kind", "train", "preset", preset, "recipe", Recipe.ROBUST, "overrides", Map.of("stride", 1)),
                TrainPlan.class);
        return new TrainTask(jdbi)
                .load(spec, new SymbolSelection(series, new ArrayList<>()), splits, Progress.NONE)
                .data();
    }

    /** Counts the blocks' linear layers alone, and of the last block only what is worked out. */
    private Rate rate(Hyperparameters settings, double windowsPerSecond, int passes) {
        int beforeLastTime = settings.network().attentionOrder() == AttentionOrder.CHANNEL_FIRST ? 4 : 0;
        double squares =
                settings.patches() * (16.0 * (settings.network().layers() - 1) + beforeLastTime) + 16 - beforeLastTime;
        double flops = 2
                * squares
                * settings.inputChannels()
                * settings.network().width()
                * settings.network().width();
        return new Rate(windowsPerSecond, passes * flops * windowsPerSecond / 1e9, peakGigaflops());
    }

    /** The best rate of one large product, done over and over on every lane at once. */
    private double peakGigaflops() {
        Compute hardware = compute.get();
        int size = hardware.device() == DeviceKind.CUDA ? 8192 : 768;
        int repeats = 20;
        double[] best = new double[hardware.threads()];
        try (var lanes = new Lanes(hardware)) {
            lanes.run(lane -> {
                Tensor square = Tensor.zeros((long) size * size).plus(0.01).reshape(size, size);
                Tensor x = square.to(hardware.precision());
                var affine = new Affine(size, size, hardware.precision());
                affine.set(square, Tensor.zeros(size));
                best[lane] = IntStream.range(0, 15)
                        .mapToDouble(unused -> timed(
                                0,
                                1,
                                () -> Scope.read(() -> Scope.pipe(
                                                x,
                                                Collections.<UnaryOperator<Tensor>>nCopies(
                                                        repeats, y -> affine.apply(x)))
                                        .select(0, 0))))
                        .map(seconds -> repeats * 2 * Math.pow(size, 3) / seconds / 1e9)
                        .max()
                        .orElseThrow();
            });
        }
        return Arrays.stream(best).sum();
    }

    public static double timed(int warmUps, int runs, Supplier<?> work) {
        double[] seconds = new double[warmUps + runs];
        for (int run = 0; run < seconds.length; run++) {
            long start = System.nanoTime();
            requireNonNull(work.get());
            seconds[run] = (System.nanoTime() - start) / 1e9;
        }
        return median(Arrays.stream(seconds).skip(warmUps));
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}

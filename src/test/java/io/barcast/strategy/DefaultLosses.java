package io.barcast.strategy;

import io.barcast.backtest.BacktestReport;
import io.barcast.forecast.Preset;
import io.barcast.forecast.Threshold;
import io.barcast.ingest.IngestResult;
import io.barcast.market.Interval;
import io.barcast.support.Labelled;
import io.barcast.support.Source;
import io.barcast.support.Table;
import io.barcast.support.Text;
import io.barcast.tensor.Torch;
import io.barcast.testing.TestApp;
import io.barcast.training.TrainResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What tiny models earn or lose under the default rules on a user's own bars, over many seeds. */
public final class DefaultLosses {
    private static final int SYMBOLS = 8;
    private static final String OVERRIDES = "'layers': 1, 'maxSteps': 150, 'validationWindows': 2000";

    /** {@code netReturn} is that of the ratio that did worst. */
    private record Run(int seed, TrainResult trained, int signals, double netReturn) {}

    private DefaultLosses() {}

    /** The arguments are the number of seeds, and folders that each hold one file a symbol, of one interval. */
    public static void main(String[] arguments) throws IOException {
        for (String folder : List.of(arguments).subList(1, arguments.length)) {
            try (var app = new TestApp()) {
                app.compute = () -> Torch.choose(null, null, 1);
                IngestResult loaded =
                        app.run("kind: ingest", files(Path.of(folder))).resultAs(IngestResult.class);
                Interval interval = Labelled.parse(
                        Interval.class, loaded.symbols().keySet().iterator().next());
                List<Run> runs = IntStream.rangeClosed(1, Integer.parseInt(arguments[0]))
                        .mapToObj(seed -> run(app, interval, seed))
                        .toList();
                print(folder, runs);
            }
        }
        System.exit(0);
    }

    private static Source[] files(Path folder) throws IOException {
        List<Source> files = new ArrayList<>();
        try (Stream<Path> all = Files.list(folder)) {
            for (Path file : all.sorted().limit(SYMBOLS).toList()) {
                files.add(Source.of(file.getFileName().toString(), Files.readAllBytes(file)));
            }
        }
        return files.toArray(Source[]::new);
    }

    private static Run run(TestApp app, Interval interval, int seed) {
        TrainResult trained =
                app.train("m" + seed, interval.isIntraday() ? Preset.HELIOS : Preset.ORION, "seed: " + seed, OVERRIDES);
        BacktestResult result =
                app.run("kind: backtest\nmodel: " + trained.model()).resultAs(BacktestResult.class);
        double worst = result.sweep().stream()
                .mapToDouble(BacktestReport.Row::netReturn)
                .min()
                .orElseThrow();
        return new Run(seed, trained, result.signals(), worst);
    }

    private static void print(String folder, List<Run> runs) {
        System.out.println(Table.of(runs)
                .column("seed", run -> Integer.toString(run.seed()))
                .column("best step", run -> String.valueOf(run.trained().bestStep()))
                .column(
                        "threshold",
                        run -> run.trained().threshold() < Threshold.LARGEST
                                ? Text.change(run.trained().threshold())
                                : "do not trade")
                .column("signals", run -> Integer.toString(run.signals()))
                .column("worst ratio's return", run -> Text.change(run.netReturn()))
                .text());
        double[] returns = runs.stream().mapToDouble(Run::netReturn).sorted().toArray();
        double median = (returns[(returns.length - 1) / 2] + returns[returns.length / 2]) / 2;
        System.out.println(folder + ": median " + Text.change(median) + ", worst " + Text.change(returns[0]));
    }
}

package io.barcast.cli;

import io.barcast.forecast.Overrides;
import io.barcast.forecast.Preset;
import io.barcast.ingest.IngestResult;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.Interval;
import io.barcast.market.Symbols;
import io.barcast.queue.Job;
import io.barcast.queue.JobSpec;
import io.barcast.queue.JobState;
import io.barcast.queue.Submission;
import io.barcast.report.Export;
import io.barcast.report.JobView;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.ForecastSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import io.barcast.support.Source;
import io.barcast.training.TrainResult;
import io.barcast.training.TrainSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "demo",
        description = "Ingest, train a small model, forecast, backtest, and write a report.",
        footer = {
            "barcast demo                             # a generated market",
            "barcast demo bars/ --report mine.html    # your own files"
        })
final class DemoCommand extends SessionCommand {
    private static final String MODEL = "demo";
    /** The presets' network, shrunk to train in about a minute on two cores. */
    private static final Map<String, Number> SMALL = Map.of(
            "context",
            60,
            "patch",
            10,
            "width",
            48,
            "layers",
            2,
            "heads",
            2,
            "headWidth",
            64,
            "batch",
            64,
            "learningRate",
            1e-3,
            "maxSteps",
            1500,
            "validationWindows",
            6000);

    @Parameters(paramLabel = "PATH", arity = "0..*", description = "Bar files or folders. Default: a generated market.")
    List<Path> paths = List.of();

    @Option(names = "--report", paramLabel = "FILE", description = "Where to write it. Default: barcast-demo.html.")
    Path report = Path.of("barcast-demo.html");

    @Option(names = "--steps", paramLabel = "N", description = "The most training steps. Default: 1500.")
    @Nullable
    Integer steps;

    @Mixin
    Watching watching;

    @Override
    int run(Session session) throws IOException {
        Output.requireWritable(report);
        InvalidInputException.requireBetween("--steps", steps, 1, 1e9);
        boolean generated = paths.isEmpty();
        if (generated) {
            Output.print(
                    "The market is generated, with a planted pattern: each symbol has a hidden drift that fades slowly.\n");
        }
        Job job = step(
                session,
                "1. Ingest",
                IngestSpec.plain(generated),
                generated ? DemoMarket.files() : Inputs.barFiles(paths));
        if (job.state() == JobState.SUCCEEDED) {
            job = step(session, "2. Train", training(job.resultAs(IngestResult.class)), List.of());
        }
        if (job.state() == JobState.SUCCEEDED) {
            String model = job.resultAs(TrainResult.class).model();
            job = step(session, "3. Forecast", ForecastSpec.latest(MODEL), List.of());
            if (job.state() == JobState.SUCCEEDED) {
                var spec = BacktestSpec.of(model, null, null, null, null);
                job = step(session, "4. Backtest on dates that the model has not seen", spec, List.of());
            }
        }
        if (job.state() == JobState.SUCCEEDED) {
            Output.save(session.exports().export(job.id(), Export.REPORT).body(), report);
            Output.print("Report: " + report.toAbsolutePath());
        }
        return ExitCode.of(job);
    }

    private Job step(Session session, String title, JobSpec spec, List<Source> files) throws IOException {
        Output.print(title);
        Job job = watching.run(session, new Submission(spec, files));
        if (job.state() == JobState.SUCCEEDED) {
            Output.print(JobView.of(job).summary().strip().indent(3).replaceAll("(?m) +$", ""));
        }
        return job;
    }

    /** Trains on the loaded symbols of the interval that has the most. */
    private TrainSpec training(IngestResult loaded) {
        Map.Entry<String, SortedSet<String>> most = Collections.max(
                loaded.symbols().entrySet(),
                Comparator.comparingInt(entry -> entry.getValue().size()));
        Interval interval = Labelled.parse(Interval.class, most.getKey());
        List<String> symbols = most.getValue().stream()
                .filter(symbol -> !Symbols.isIndex(symbol))
                .toList();
        if (symbols.isEmpty()) {
            throw new InvalidInputException("the files hold only indices, which cannot be traded");
        }
        Map<String, Object> overrides = new HashMap<>(SMALL);
        overrides.put("interval", interval);
        if (steps != null) {
            overrides.put("maxSteps", steps);
        }
        return TrainSpec.of(MODEL, Preset.suiting(interval), symbols, Json.convert(overrides, Overrides.class))
                .with(Map.of("promote", TrainSpec.Promote.ALWAYS));
    }
}

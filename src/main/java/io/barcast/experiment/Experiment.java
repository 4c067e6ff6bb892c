package io.barcast.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.ChildJob;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import io.barcast.queue.JobState;
import io.barcast.strategy.BacktestResult;
import io.barcast.strategy.BacktestSpec;
import io.barcast.training.TrainPlan;
import io.barcast.training.TrainResult;
import io.barcast.training.TrainSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The child jobs of a sweep or a walk-forward: a training for each of its names, and perhaps a backtest after each. */
final class Experiment {
    private static final int LONGEST_NAME = 64;

    private final String prefix;
    private final boolean needed;
    private final List<ChildJob> parts = new ArrayList<>();
    private final Map<String, Integer> trainings = new HashMap<>();

    /** {@code needed} says whether the parent fails with any of its children. */
    Experiment(TrainSpec base, JobKind kind, long job, boolean needed) {
        String name = requireNonNullElse(base.model(), kind.label());
        this.prefix = name.substring(0, Math.min(name.length(), LONGEST_NAME / 2)) + "." + job;
        this.needed = needed;
    }

    /** Adds a training, after the one that it starts from if that is the experiment's. Returns its model's name. */
    String train(String name, TrainSpec spec) {
        String wanted = prefix + "." + (trainings.size() + 1) + "-" + name.replaceAll("[^A-Za-z0-9.]+", "-");
        // Each has a name of its own, so that it displaces no one's model, and later jobs can name it before it exists.
        String model = wanted.substring(0, Math.min(wanted.length(), LONGEST_NAME));
        List<Integer> after = Stream.ofNullable(trainings.get(spec.warmStart())).toList();
        trainings.put(model, parts.size());
        parts.add(new ChildJob(spec.with(Map.of("model", model, "promote", TrainSpec.Promote.ALWAYS)), after, needed));
        return model;
    }

    /** Adds a backtest after the training of this model. */
    void test(String model, BacktestSpec spec) {
        parts.add(new ChildJob(spec, List.of(requireNonNull(trainings.get(model))), needed));
    }

    void afterAll(JobSpec spec) {
        parts.add(new ChildJob(spec, IntStream.range(0, parts.size()).boxed().toList(), needed));
    }

    List<ChildJob> parts() {
        return parts;
    }

    /** Reads children that were added as a training for each name, each followed by its backtest if {@code tested}. */
    static List<ComparisonResult.Entry> entries(List<String> names, List<Job> children, boolean tested) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> {
                    List<Job> own = tested ? children.subList(2 * i, 2 * i + 2) : children.subList(i, i + 1);
                    Job training = own.get(0);
                    return new ComparisonResult.Entry(
                            names.get(i),
                            training.id(),
                            succeeded(training) ? trained(training) : null,
                            tested && succeeded(own.get(1)) ? ComparisonResult.Tested.of(own.get(1)) : null,
                            own.stream()
                                    .filter(job -> !succeeded(job))
                                    .map(job -> "job " + job.id()
                                            + (job.failure() == null
                                                    ? " was cancelled"
                                                    : " failed: "
                                                            + job.failure().message()))
                                    .findFirst()
                                    .orElse(null));
                })
                .toList();
    }

    static boolean anyGenerated(List<Job> children) {
        return children.stream()
                .filter(Experiment::succeeded)
                .anyMatch(job -> job.kind().equals(TrainSpec.KIND)
                        ? job.resultAs(TrainResult.class).generated()
                        : job.resultAs(BacktestResult.class).generated());
    }

    private static boolean succeeded(Job job) {
        return job.state() == JobState.SUCCEEDED;
    }

    private static ComparisonResult.Trained trained(Job job) {
        TrainResult result = job.resultAs(TrainResult.class);
        TrainPlan plan = job.planAs(TrainPlan.class);
        return new ComparisonResult.Trained(
                result.model(),
                plan.train(),
                plan.validation(),
                result.symbols(),
                result.parameters(),
                result.steps(),
                result.bestStep(),
                result.validation());
    }
}

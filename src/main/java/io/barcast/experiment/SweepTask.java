package io.barcast.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.forecast.Hyperparameters;
import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.strategy.BacktestSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Source;
import io.barcast.training.TrainPlan;
import io.barcast.training.TrainPlanner;
import io.barcast.training.TrainSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares variants of one training plan. The choice rests on validation alone, whatever their backtests say. */
public final class SweepTask implements Task<SweepSpec, SweepPlan, ComparisonResult> {
    public static final JobType<SweepSpec, SweepPlan, ComparisonResult> TYPE = new JobType<>(
            SweepSpec.KIND,
            SweepSpec.class,
            SweepPlan.class,
            ComparisonResult.class,
            (jdbi, environment) -> new SweepTask(new TrainPlanner(jdbi)));

    private static final String UNLIKE =
            "The variants forecast different bars, horizons or quantiles, so they are not ranked against each other.";

    private final TrainPlanner planner;

    SweepTask(TrainPlanner planner) {
        this.planner = planner;
    }

    @Override
    public SweepPlan plan(SweepSpec spec, List<Source> files) {
        var plan = new SweepPlan(
                spec.kind(), spec.base(), requireNonNullElse(spec.variants(), List.of()), spec.backtest());
        Map<String, TrainPlan> earlier = new HashMap<>();
        for (SweepSpec.Variant variant : plan.variants()) {
            try {
                TrainSpec own = plan.merged(variant);
                TrainPlan start = earlier.get(own.warmStart());
                TrainPlan resolved =
                        planner.plan(start == null ? own : own.with(Collections.singletonMap("warmStart", null)));
                if (start != null) {
                    TrainPlanner.misfit(start.settings(), start.recipe(), resolved.settings(), resolved.recipe())
                            .ifPresent(reason -> {
                                throw new InvalidInputException("warmStart", own.warmStart() + " " + reason);
                            });
                }
                earlier.put(variant.name(), resolved);
            } catch (InvalidInputException e) {
                throw e.under("variants[" + earlier.size() + "]");
            }
        }
        return plan;
    }

    /** One variant's failure, such as a diverging rate, is a result, and does not fail the sweep. */
    @Override
    public List<ChildJob> split(long job, SweepPlan plan, int shards) {
        var experiment = new Experiment(plan.base(), SweepSpec.KIND, job, /* needed= */ false);
        Map<String, String> models = new HashMap<>();
        for (SweepSpec.Variant variant : plan.variants()) {
            TrainSpec own = plan.merged(variant);
            String start = models.get(own.warmStart());
            String model = experiment.train(variant.name(), start == null ? own : own.with(Map.of("warmStart", start)));
            models.put(variant.name(), model);
            SweepSpec.Trial trial = plan.backtest();
            if (trial != null) {
                experiment.test(
                        model, BacktestSpec.of(model, trial.from(), trial.to(), trial.symbols(), trial.rules()));
            }
        }
        return experiment.parts();
    }

    @Override
    public Publication<ComparisonResult> run(SweepPlan plan, JobContext context) {
        List<ComparisonResult.Entry> rows = Experiment.entries(
                plan.variants().stream().map(SweepSpec.Variant::name).toList(),
                context.children(),
                plan.backtest() != null);
        List<ComparisonResult.Entry> trained =
                rows.stream().filter(row -> row.trained() != null).toList();
        InvalidInputException.require(
                !trained.isEmpty(),
                "variants",
                "none could be trained; " + rows.get(0).failure());
        Map<String, TrainSpec> specs = new LinkedHashMap<>();
        plan.variants().forEach(variant -> specs.put(variant.name(), plan.merged(variant)));
        Map<String, Hyperparameters> settings = new HashMap<>();
        specs.forEach((name, spec) -> settings.put(name, spec.settings()));
        List<Ranking> rankings = rankings(trained, name -> requireNonNull(settings.get(name)));
        Optional<ComparisonResult.Entry> best =
                rankings.size() == 1 ? rankings.get(0).winner() : Optional.empty();
        String conclusion = Stream.of(
                        Stream.of(UNLIKE).filter(unused -> rankings.size() > 1),
                        rankings.stream()
                                .filter(one ->
                                        rankings.size() == 1 || one.rows().size() > 1)
                                .map(Ranking::sentence),
                        best.map(ComparisonResult.Entry::test).map(ComparisonResult.Tested::conclusion).stream())
                .flatMap(sentences -> sentences)
                .collect(Collectors.joining(" "));
        List<String> notes = new ArrayList<>(
                List.of(
                        "Each variant was trained once. A small gap can be the seed's doing; add variants with other seeds to see."));
        if (trained.stream()
                        .map(row -> requireNonNull(row.trained()))
                        .map(one -> List.of(one.validation(), one.symbols()))
                        .distinct()
                        .count()
                > 1) {
            notes.add(
                    "The variants were validated on different dates or symbols, so their losses compare only roughly.");
        }
        if (plan.backtest() != null && rows.size() > 1) {
            notes.add((best.isPresent() ? "Only the best variant's verdict counts" : "No variant's verdict counts")
                    + ": picking among " + rows.size() + " backtests would find an edge by luck.");
        }
        var result = new ComparisonResult(
                conclusion,
                rows,
                best.map(ComparisonResult.Entry::name).orElse(null),
                differences(specs),
                null,
                Experiment.anyGenerated(context.children()),
                notes);
        return transaction -> result;
    }

    /** One for each thing that is forecast. */
    private static List<Ranking> rankings(
            List<ComparisonResult.Entry> trained, Function<String, Hyperparameters> settings) {
        List<List<ComparisonResult.Entry>> groups = trained.stream()
                .map(row -> trained.stream()
                        .filter(other -> settings.apply(other.name()).forecastsLike(settings.apply(row.name())))
                        .toList())
                .distinct()
                .toList();
        return groups.stream().map(Ranking::new).toList();
    }

    private static Map<String, ObjectNode> differences(Map<String, TrainSpec> specs) {
        Map<String, ObjectNode> settings = new LinkedHashMap<>();
        specs.forEach((name, spec) -> settings.put(
                name,
                Json.MAPPER
                        .<ObjectNode>valueToTree(spec)
                        .<ObjectNode>without("overrides")
                        .setAll(Json.MAPPER.<ObjectNode>valueToTree(spec.settings()))));
        List<String> differing = Json.differingFields(settings.values());
        settings.values().forEach(one -> one.retain(differing));
        return settings;
    }
}

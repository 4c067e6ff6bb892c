package io.barcast.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.strategy.BacktestSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.support.Text;
import io.barcast.training.TrainPlan;
import io.barcast.training.TrainPlanner;
import io.barcast.training.TrainSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares variants of one training plan. The choice rests on validation alone, whatever their backtests say. */
public final class SweepTask implements Task<SweepSpec, SweepPlan, ComparisonResult> {
    public static final JobType<SweepSpec, SweepPlan, ComparisonResult> TYPE = new JobType<>(
            SweepSpec.KIND,
            SweepSpec.class,
            SweepPlan.class,
            ComparisonResult.class,
            (jdbi, environment) -> new SweepTask(new TrainPlanner(jdbi)));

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
        List<ComparisonResult.Entry> ranked = rows.stream()
                .filter(row -> row.trained() != null)
                .sorted(Comparator.comparingDouble(SweepTask::loss))
                .toList();
        InvalidInputException.require(
                !ranked.isEmpty(),
                "variants",
                "none could be trained; " + rows.get(0).failure());
        ComparisonResult.Entry best = ranked.get(0);
        String conclusion = Text.format(
                        "%s did best on validation, with %.4f times its baseline's loss", best.name(), loss(best))
                + (ranked.size() > 1
                        ? Text.format(
                                "; %s came next, with %.4f.", ranked.get(1).name(), loss(ranked.get(1)))
                        : ".")
                + (best.test() == null ? "" : " " + best.test().conclusion());
        List<String> notes = new ArrayList<>(
                List.of(
                        "Each variant was trained once. A small gap can be the seed's doing; add variants with other seeds to see."));
        if (ranked.stream()
                        .map(row -> requireNonNull(row.trained()))
                        .map(one -> List.of(
                                one.validation(), one.symbols(), one.scores().quantiles()))
                        .distinct()
                        .count()
                > 1) {
            notes.add(
                    "The variants were validated on different dates, symbols or quantiles, so their losses compare only roughly.");
        }
        if (plan.backtest() != null && rows.size() > 1) {
            notes.add("Only the best variant's verdict counts: picking among " + rows.size()
                    + " backtests would find an edge by luck.");
        }
        var result = new ComparisonResult(
                conclusion, rows, best.name(), null, Experiment.anyGenerated(context.children()), notes);
        return transaction -> result;
    }

    private static double loss(ComparisonResult.Entry row) {
        return requireNonNull(row.trained()).scores().relativeLoss();
    }
}

package io.barcast.experiment;

import static java.util.Objects.requireNonNull;

import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobKind;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.Stores;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.support.Text;
import io.barcast.training.TrainPlanner;
import io.barcast.training.TrainSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares variants of one training spec. The choice rests on validation alone, whatever their backtests say. */
public final class SweepTask implements Task<SweepSpec> {
    private final Stores stores;

    public SweepTask(Stores stores) {
        this.stores = stores;
    }

    @Override
    public SweepSpec resolve(SweepSpec spec, List<Source> files) {
        Map<String, TrainSpec> earlier = new HashMap<>();
        for (SweepSpec.Variant variant : variants(spec)) {
            try {
                TrainSpec own = spec.merged(variant);
                TrainSpec start = earlier.get(own.warmStart());
                TrainSpec resolved = new TrainPlanner(stores)
                        .resolve(start == null ? own : own.with(Collections.singletonMap("warmStart", null)));
                if (start != null) {
                    TrainPlanner.misfit(
                                    start.settings(),
                                    requireNonNull(start.recipe()),
                                    resolved.settings(),
                                    requireNonNull(resolved.recipe()))
                            .ifPresent(reason -> {
                                throw new InvalidInputException("warmStart", own.warmStart() + " " + reason);
                            });
                }
                earlier.put(variant.name(), resolved);
            } catch (InvalidInputException e) {
                throw e.under("variants[" + earlier.size() + "]");
            }
        }
        return spec;
    }

    /** One variant's failure, such as a diverging rate, is a result, and does not fail the sweep. */
    public List<ChildJob> split(long job, SweepSpec spec) {
        var experiment = new Experiment(spec.base(), JobKind.SWEEP, job, /* needed= */ false);
        Map<String, String> models = new HashMap<>();
        for (SweepSpec.Variant variant : variants(spec)) {
            TrainSpec own = spec.merged(variant);
            String start = models.get(own.warmStart());
            String model = experiment.train(variant.name(), start == null ? own : own.with(Map.of("warmStart", start)));
            models.put(variant.name(), model);
            SweepSpec.Trial trial = spec.backtest();
            if (trial != null) {
                experiment.test(BacktestSpec.of(model, trial.from(), trial.to(), trial.symbols(), trial.rules()));
            }
        }
        return experiment.parts();
    }

    @Override
    public Publication run(SweepSpec spec, JobContext context) {
        List<ComparisonResult.Entry> rows = Experiment.entries(
                variants(spec).stream().map(SweepSpec.Variant::name).toList(),
                context.children(),
                spec.backtest() != null);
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
        if (spec.backtest() != null && rows.size() > 1) {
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

    private static List<SweepSpec.Variant> variants(SweepSpec spec) {
        return requireNonNull(spec.variants());
    }
}

package io.barcast.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.barcast.bars.StoredSeries;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.queue.ChildJob;
import io.barcast.queue.Job;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.strategy.BacktestSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.training.TrainPlanner;
import io.barcast.training.TrainSpec;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Cuts the tested dates into folds, each with a model trained on its own past, and joins them into one backtest. */
public final class WalkForwardTask implements Task<WalkForwardSpec, WalkForwardPlan, ComparisonResult> {
    public static final JobType<WalkForwardSpec, WalkForwardPlan, ComparisonResult> TYPE = new JobType<>(
            WalkForwardSpec.KIND,
            WalkForwardSpec.class,
            WalkForwardPlan.class,
            ComparisonResult.class,
            (jdbi, environment) -> new WalkForwardTask(new TrainPlanner(jdbi)));

    private static final int USUAL_FOLDS = 4;

    private record Fold(String name, TrainSpec training, DateRange test) {}

    private final TrainPlanner planner;

    WalkForwardTask(TrainPlanner planner) {
        this.planner = planner;
    }

    @Override
    public WalkForwardPlan plan(WalkForwardSpec spec, List<Source> files) {
        DateRange span = span(spec.base());
        LocalDate to = spec.to() == null || spec.to().isAfter(span.to()) ? span.to() : spec.to();
        LocalDate from = requireNonNullElse(
                spec.from(), span.from().plusDays(ChronoUnit.DAYS.between(span.from(), to) * 70 / 100));
        int folds = requireNonNullElse(spec.folds(), USUAL_FOLDS);
        long days = ChronoUnit.DAYS.between(from, to) + 1;
        int least = spec.base().settings().interval() == Interval.WEEK ? 14 : 5;
        InvalidInputException.require(
                days >= (long) least * folds,
                "folds",
                "each needs " + least + " days, and from " + from + " to " + to + " there are too few");
        var plan = new WalkForwardPlan(
                WalkForwardSpec.KIND,
                spec.base(),
                folds,
                from,
                to,
                spec.trainDays(),
                requireNonNullElse(spec.validationDays(), (int) (days / folds)),
                spec.warmStart(),
                spec.rules());
        for (Fold fold : folds(plan)) {
            try {
                planner.plan(fold.training());
            } catch (InvalidInputException e) {
                throw new InvalidInputException("base", "for " + fold.name() + ", " + e.getMessage());
            }
        }
        return plan;
    }

    @Override
    public List<ChildJob> split(long job, WalkForwardPlan plan, int shards) {
        var experiment = new Experiment(plan.base(), WalkForwardSpec.KIND, job, /* needed= */ true);
        List<BacktestSpec.Term> terms = new ArrayList<>();
        for (Fold fold : folds(plan)) {
            boolean warm = Boolean.TRUE.equals(plan.warmStart()) && !terms.isEmpty();
            String model = experiment.train(
                    fold.name(),
                    warm
                            ? fold.training()
                                    .with(Map.of(
                                            "warmStart",
                                            terms.get(terms.size() - 1).model()))
                            : fold.training());
            experiment.test(
                    model,
                    BacktestSpec.of(model, fold.test().from(), fold.test().to(), null, plan.rules()));
            terms.add(new BacktestSpec.Term(model, fold.test().from(), null));
        }
        // This one finds the folds' forecasts stored, so it runs no network.
        experiment.afterAll(new BacktestSpec(
                BacktestSpec.KIND,
                null,
                null,
                null,
                plan.from(),
                plan.to(),
                null,
                plan.rules(),
                null,
                terms,
                null,
                null,
                null));
        return experiment.parts();
    }

    @Override
    public Publication<ComparisonResult> run(WalkForwardPlan plan, JobContext context) {
        List<Job> children = context.children();
        List<ComparisonResult.Entry> rows = Experiment.entries(
                IntStream.range(0, plan.folds()).mapToObj(WalkForwardTask::name).toList(),
                children,
                /* tested= */ true);
        var overall = ComparisonResult.Tested.of(children.get(children.size() - 1));
        long better = rows.stream()
                .map(row -> requireNonNull(row.test()).forecast())
                .filter(scores -> scores != null && scores.relativeLoss() < 1)
                .count();
        var result = new ComparisonResult(
                "The forecasts beat the seasonal baseline in " + better + " of " + rows.size() + " folds. "
                        + overall.conclusion(),
                rows,
                null,
                null,
                overall,
                Experiment.anyGenerated(children),
                List.of("Only the joined backtest's verdict counts: one fold among several can show an edge by luck."));
        return transaction -> result;
    }

    private List<Fold> folds(WalkForwardPlan plan) {
        var tested = new DateRange(plan.from(), plan.to());
        int count = plan.folds();
        LocalDate earliest = span(plan.base()).from();
        IntFunction<LocalDate> start = fold -> tested.from().plusDays((long) tested.days() * fold / count);
        List<Fold> folds = new ArrayList<>();
        for (int fold = 0; fold < count; fold++) {
            var validation = new DateRange(
                    start.apply(fold).minusDays(plan.validationDays()),
                    start.apply(fold).minusDays(1));
            InvalidInputException.require(
                    earliest.isBefore(validation.from()),
                    "from",
                    "leaves no bars to train on: they start on " + earliest);
            var train = new DateRange(
                    plan.trainDays() == null ? earliest : validation.from().minusDays(plan.trainDays()),
                    validation.from().minusDays(1));
            folds.add(new Fold(
                    name(fold),
                    plan.base().with(Map.of("train", train, "validation", validation)),
                    new DateRange(start.apply(fold), start.apply(fold + 1).minusDays(1))));
        }
        return folds;
    }

    private DateRange span(TrainSpec base) {
        try {
            return StoredSeries.usualSpan(planner.selection(base).series());
        } catch (InvalidInputException e) {
            throw e.under("base");
        }
    }

    private static String name(int fold) {
        return "fold " + (fold + 1);
    }
}

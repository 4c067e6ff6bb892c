package io.barcast.strategy;

import static java.util.Objects.requireNonNull;

import io.barcast.bars.Skipped;
import io.barcast.queue.ChildJob;
import io.barcast.queue.JobContext;
import io.barcast.queue.JobType;
import io.barcast.queue.Publication;
import io.barcast.queue.Task;
import io.barcast.support.Source;
import io.barcast.training.ModelStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One night: it forecasts, brings the model's live record up to date, and carries a strategy's book on. */
public final class ForecastTask implements Task<ForecastSpec, ForecastPlan, ForecastResult> {
    public static final JobType<ForecastSpec, ForecastPlan, ForecastResult> TYPE = new JobType<>(
            ForecastSpec.KIND,
            ForecastSpec.class,
            ForecastPlan.class,
            ForecastResult.class,
            (jdbi, environment) -> new ForecastTask(Stores.on(jdbi)));

    private final Stores stores;

    ForecastTask(Stores stores) {
        this.stores = stores;
    }

    @Override
    public ForecastPlan plan(ForecastSpec spec, List<Source> files) {
        return new ForecastPlanner(stores).plan(spec);
    }

    @Override
    public List<ChildJob> split(long job, ForecastPlan plan, int shards) {
        return new ShardTask(stores).shardsOf(plan, shards);
    }

    @Override
    public Publication<ForecastResult> run(ForecastPlan plan, JobContext context) {
        StoredBook book = stores.books().of(plan);
        Publication<ForecastResult> publication = prepare(plan, book, context);
        if (book == null) {
            return publication;
        }
        return transaction -> {
            BookStore.lock(transaction, book.strategy().name());
            StoredBook present = requireNonNull(BookStore.of(transaction, plan));
            // If another night has changed the book meanwhile, this one starts again from there, and holds the others
            // back.
            return (present.equals(book) ? publication : prepare(plan, present, context)).write(transaction);
        };
    }

    private Publication<ForecastResult> prepare(ForecastPlan plan, @Nullable StoredBook book, JobContext context) {
        var forecasts = new JobForecasts(stores, context, /* reuse= */ false);
        Night night = new NightForecaster(stores, plan, forecasts).forecast(book, unused -> true);
        if (night.runs().isEmpty() && book == null) {
            throw Skipped.all("asOf", "no symbol can be forecast", night.skipped());
        }
        List<String> notes = new ArrayList<>(night.notes());
        BookKeeper.Update update =
                book == null ? null : new BookKeeper(stores, book).carryOn(plan, night, context, notes);
        String name = night.model().ref().name();
        var settlement = new Settlement(stores, name, plan.asOf());
        if (plan.live()) {
            settlement.prepare(context.progress());
        }
        boolean late = night.due().isLateAt(Instant.now());
        var result = new ForecastResult(
                night.model().ref().toString(),
                plan.strategy(),
                plan.asOf(),
                plan.time(),
                plan.live(),
                late,
                List.copyOf(night.signals().values()),
                update == null ? null : update.state(),
                night.skipped(),
                settlement.outcomes(),
                night.generated(),
                notes);
        result.shortfall().ifPresent(context.progress()::log);
        return transaction -> {
            forecasts.publish(transaction);
            if (update != null) {
                BookStore.write(transaction, update);
            }
            if (plan.live()) {
                ModelStore.lock(transaction, name);
                NightlyStore.add(
                        transaction,
                        context.job(),
                        plan,
                        night,
                        late,
                        update == null || plan.rules().portfolio() != null ? null : Long.valueOf(update.book()));
                settlement.publish(transaction);
            }
            return result;
        };
    }
}

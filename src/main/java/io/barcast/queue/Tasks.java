package io.barcast.queue;

import io.barcast.experiment.SweepSpec;
import io.barcast.experiment.SweepTask;
import io.barcast.experiment.WalkForwardSpec;
import io.barcast.experiment.WalkForwardTask;
import io.barcast.ingest.Feeds;
import io.barcast.ingest.IngestSpec;
import io.barcast.ingest.IngestTask;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.BacktestTask;
import io.barcast.strategy.ForecastTask;
import io.barcast.strategy.ShardTask;
import io.barcast.strategy.Stores;
import io.barcast.support.Environment;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.training.TrainTask;
import java.util.List;

/** Hands each spec to the task of its kind. */
public final class Tasks implements Planner {
    private final Stores stores;
    private final Environment environment;

    /** The environment names the sources that an ingest without files reads. */
    public Tasks(Stores stores, Environment environment) {
        this.environment = environment;
        this.stores = stores;
    }

    @Override
    public JobSpec resolve(JobSpec spec, List<Source> files) {
        InvalidInputException.require(
                files.size() <= JobFiles.MOST_FILES, "files", "a job takes at most " + JobFiles.MOST_FILES);
        InvalidInputException.require(
                files.isEmpty() || spec instanceof IngestSpec || spec instanceof BacktestSpec,
                "files",
                "a " + spec.kind().label() + " job takes none");
        return task(spec).resolve(spec, files);
    }

    @Override
    public List<ChildJob> split(long job, JobSpec resolved, int shards) {
        if (resolved instanceof SweepSpec sweep) {
            return new SweepTask(stores).split(job, sweep);
        }
        if (resolved instanceof WalkForwardSpec folds) {
            return new WalkForwardTask(stores).split(job, folds);
        }
        return shards == 1 ? List.of() : new ShardTask(stores).split(resolved, shards);
    }

    public Publication run(JobSpec resolved, JobContext context) {
        return task(resolved).run(resolved, context);
    }

    @SuppressWarnings("unchecked") // A spec's kind decides its type.
    private Task<JobSpec> task(JobSpec spec) {
        Task<?> task = switch (spec.kind()) {
            case INGEST -> new IngestTask(new Feeds(environment));
            case TRAIN -> new TrainTask(stores);
            case FORECAST -> new ForecastTask(stores);
            case SWEEP -> new SweepTask(stores);
            case WALK_FORWARD -> new WalkForwardTask(stores);
            case SHARD -> new ShardTask(stores);
            case BACKTEST -> new BacktestTask(stores);
        };
        return (Task<JobSpec>) task;
    }
}

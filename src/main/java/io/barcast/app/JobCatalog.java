package io.barcast.app;

import io.barcast.experiment.SweepTask;
import io.barcast.experiment.WalkForwardTask;
import io.barcast.ingest.IngestTask;
import io.barcast.queue.JobTypes;
import io.barcast.strategy.BacktestTask;
import io.barcast.strategy.ForecastTask;
import io.barcast.strategy.ShardTask;
import io.barcast.training.TrainTask;
import java.util.List;
import java.util.Map;

/** Every kind of job. A new one is registered here, and nowhere else. */
public final class JobCatalog {
    public static final JobTypes TYPES = new JobTypes(
            List.of(
                    IngestTask.TYPE,
                    TrainTask.TYPE,
                    ForecastTask.TYPE,
                    BacktestTask.TYPE,
                    SweepTask.TYPE,
                    WalkForwardTask.TYPE),
            Map.of(ShardTask.TYPE, "shards are made by \"shards\": N"));

    private JobCatalog() {}
}

package io.barcast.queue;

import io.barcast.experiment.SweepSpec;
import io.barcast.experiment.WalkForwardSpec;
import io.barcast.ingest.IngestSpec;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.ForecastSpec;
import io.barcast.strategy.ShardSpec;
import io.barcast.support.Labelled;
import io.barcast.training.TrainSpec;

/** The kinds of work, each with the spec that asks for it. */
public enum JobKind implements Labelled {
    INGEST(IngestSpec.class),
    TRAIN(TrainSpec.class),
    FORECAST(ForecastSpec.class),
    BACKTEST(BacktestSpec.class),
    SWEEP(SweepSpec.class),
    WALK_FORWARD(WalkForwardSpec.class),
    /** A part of a sharded forecast or backtest. Users do not submit these. */
    SHARD(ShardSpec.class);

    private final Class<? extends JobSpec> specType;

    JobKind(Class<? extends JobSpec> specType) {
        this.specType = specType;
    }

    public Class<? extends JobSpec> specType() {
        return specType;
    }
}

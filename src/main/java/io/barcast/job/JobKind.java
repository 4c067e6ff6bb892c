package io.barcast.job;

import io.barcast.support.Labelled;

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

    Class<? extends JobSpec> specType() {
        return specType;
    }
}
